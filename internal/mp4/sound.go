package mp4

/*
#cgo !customenv pkg-config: libavformat libavcodec libavutil
#include <stdlib.h>
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
*/
import "C"

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"unsafe"
)

// OpenCV neither reads nor writes sound, so this file asks the FFmpeg that it is built on to copy it, undecoded.

var microseconds = C.AVRational{1, 1_000_000}

// track is one stream of a file, on its way into another.
type track struct {
	file     *C.AVFormatContext
	from, to *C.AVStream
	// next is the packet to write. early is taken off its times.
	next  *C.AVPacket
	early C.int64_t
}

// join writes a video's pictures and a recording's sound to path, with the index first so that it plays as it downloads.
func join(silent, recording, path string) (lostSound string, err error) {
	name := fileName(path)
	defer C.free(unsafe.Pointer(name))
	var out *C.AVFormatContext
	if err := failure(C.avformat_alloc_output_context2(&out, nil, nil, name)); err != nil {
		return "", err
	}
	defer C.avformat_free_context(out)
	pictures, err := openTrack(silent, C.AVMEDIA_TYPE_VIDEO)
	if err != nil {
		return "", err
	}
	defer pictures.close()
	tracks := []*track{pictures}
	if sound, err := openTrack(recording, C.AVMEDIA_TYPE_AUDIO); err == nil {
		defer sound.close()
		if codec := sound.from.codecpar.codec_id; C.avformat_query_codec(out.oformat, codec, C.FF_COMPLIANCE_NORMAL) == 1 {
			tracks = append(tracks, sound)
		} else {
			lostSound = C.GoString(C.avcodec_get_name(codec))
		}
	}
	for _, t := range tracks {
		t.to = C.avformat_new_stream(out, nil)
		if err := failure(C.avcodec_parameters_copy(t.to.codecpar, t.from.codecpar)); err != nil {
			return "", err
		}
		t.to.codecpar.codec_tag, t.to.time_base = 0, t.from.time_base
	}
	if err := failure(C.avio_open(&out.pb, name, C.AVIO_FLAG_WRITE)); err != nil {
		return "", err
	}
	return lostSound, cmp.Or(interleave(out, tracks), failure(C.avio_close(out.pb)))
}

func interleave(out *C.AVFormatContext, tracks []*track) error {
	options := dictionary("movflags", "+faststart")
	defer C.av_dict_free(&options)
	if err := failure(C.avformat_write_header(out, &options)); err != nil {
		return err
	}
	for len(tracks) > 0 {
		t := slices.MinFunc(tracks, func(a, b *track) int { return cmp.Compare(a.due(), b.due()) })
		t.next.pts, t.next.dts, t.next.stream_index = t.next.pts-t.early, t.next.dts-t.early, t.to.index
		C.av_packet_rescale_ts(t.next, t.from.time_base, t.to.time_base)
		// A packet whose time runs backwards is refused, and costs a moment's sound. A full disk fails the trailer too.
		_ = C.av_interleaved_write_frame(out, t.next)
		if !t.advance() {
			tracks = slices.DeleteFunc(tracks, func(other *track) bool { return other == t })
		}
	}
	return failure(C.av_write_trailer(out))
}

// openTrack finds a file's best stream of a kind, whose times it counts from the file's first picture.
func openTrack(path string, kind C.enum_AVMediaType) (*track, error) {
	name, options := fileName(path), dictionary("protocol_whitelist", "file")
	defer C.free(unsafe.Pointer(name))
	defer C.av_dict_free(&options)
	var file *C.AVFormatContext
	if err := failure(C.avformat_open_input(&file, name, nil, &options)); err != nil {
		return nil, err
	}
	t := &track{file: file, next: C.av_packet_alloc()}
	C.avformat_find_stream_info(file, nil)
	best := func(kind C.enum_AVMediaType) *C.AVStream {
		if i := C.av_find_best_stream(file, kind, -1, -1, nil, 0); i >= 0 {
			return unsafe.Slice(file.streams, file.nb_streams)[i]
		}
		return nil
	}
	pictures := best(C.AVMEDIA_TYPE_VIDEO)
	if t.from = best(kind); t.from == nil || pictures == nil || !t.advance() {
		t.close()
		return nil, errors.New("it has no such track")
	}
	if pictures.start_time != C.AV_NOPTS_VALUE {
		t.early = C.av_rescale_q(pictures.start_time, pictures.time_base, t.from.time_base)
	}
	return t, nil
}

func (t *track) advance() bool {
	for C.av_packet_unref(t.next); C.av_read_frame(t.file, t.next) >= 0; C.av_packet_unref(t.next) {
		if t.next.stream_index == t.from.index && t.next.dts != C.AV_NOPTS_VALUE && t.next.pts != C.AV_NOPTS_VALUE {
			return true
		}
	}
	return false
}

func (t *track) due() C.int64_t {
	return C.av_rescale_q(t.next.dts-t.early, t.from.time_base, microseconds)
}

func (t *track) close() {
	file, next := t.file, t.next
	C.av_packet_free(&next)
	C.avformat_close_input(&file)
}

// fileName keeps FFmpeg from reading a colon in a name as a protocol's. The caller frees it.
func fileName(path string) *C.char { return C.CString("file:" + filepath.Clean(path)) }

func dictionary(key, value string) (options *C.AVDictionary) {
	cKey, cValue := C.CString(key), C.CString(value)
	defer C.free(unsafe.Pointer(cKey))
	defer C.free(unsafe.Pointer(cValue))
	C.av_dict_set(&options, cKey, cValue, 0)
	return options
}

func failure(code C.int) error {
	if code >= 0 {
		return nil
	}
	var text [C.AV_ERROR_MAX_STRING_SIZE]C.char
	C.av_strerror(code, &text[0], C.size_t(len(text)))
	return errors.New(C.GoString(&text[0]))
}
