package capture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/jpeg"
	"slices"
	"testing"

	"gocv.io/x/gocv"
)

func wantDecoded(t *testing.T, name string, data []byte) {
	t.Helper()
	picture, err := DecodePicture(data)
	if err != nil {
		t.Errorf("%s: %v", name, err)
		return
	}
	defer picture.Close()
	wantQuarters(t, name, picture)
}

func jpegSegment(marker byte, body []byte) []byte {
	return append(binary.BigEndian.AppendUint16([]byte{0xFF, marker}, uint16(2+len(body))), body...)
}

func pngChunk(name string, body []byte) []byte {
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(body))), append([]byte(name), body...)...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

// afterIHDR is where a PNG's second chunk begins.
const afterIHDR = 33

func TestPicturesReadTheSameHoweverSaved(t *testing.T) {
	plain, alpha, deep := quarters(t), newMat(t), newMat(t)
	check(t, gocv.CvtColor(*plain, alpha, gocv.ColorBGRToBGRA))
	check(t, alpha.ConvertToWithParams(deep, gocv.MatTypeCV16UC4, 257, 0))
	jpeg := encode(t, ".jpg", *plain)
	for name, data := range map[string][]byte{
		"JPEG":                      jpeg,
		"progressive JPEG":          encode(t, ".jpg", *plain, gocv.IMWriteJpegProgressive, 1),
		"JPEG with restarts":        encode(t, ".jpg", *plain, gocv.IMWriteJpegRstInterval, 2),
		"JPEG with a thumbnail":     slices.Insert(bytes.Clone(jpeg), 2, jpegSegment(jpegExif, numbered(t, 9))...),
		"JPEG with a film after it": append(bytes.Clone(jpeg), "\x00\x00\x00\x18ftypmp42\xff\xd8\xff"...),
		"PNG":                       encode(t, ".png", *plain),
		"PNG with alpha":            encode(t, ".png", *alpha),
		"PNG with 16 bits":          encode(t, ".png", *deep),
		"WebP":                      encode(t, ".webp", *plain, gocv.IMWriteWebpQuality, 95),
		"lossless WebP with alpha":  encode(t, ".webp", *alpha),
		"TIFF with 16 bits":         encode(t, ".tiff", *deep),
		"BMP":                       encode(t, ".bmp", *plain),
	} {
		wantDecoded(t, name, data)
	}
}

func TestRotationTagsAreObeyed(t *testing.T) {
	mirror := func(m *gocv.Mat) { check(t, gocv.Flip(*m, m, flipLeftRight)) }
	turnLeft := func(m *gocv.Mat) { check(t, gocv.Rotate(*m, m, gocv.Rotate90CounterClockwise)) }
	// How a camera stores an upright picture under each tag.
	for tag, steps := range map[byte][]func(*gocv.Mat){
		1: {}, 2: {mirror}, 3: {turnLeft, turnLeft}, 4: {mirror, turnLeft, turnLeft}, 5: {mirror, turnLeft},
		6: {turnLeft}, 7: {turnLeft, mirror}, 8: {turnLeft, turnLeft, turnLeft},
	} {
		stored := quarters(t)
		for _, step := range steps {
			step(stored)
		}
		big := []byte("MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(tag) + "\x00\x00\x00\x00\x00\x00")
		little := []byte("II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00" + string(tag) + "\x00\x00\x00\x00\x00\x00\x00")
		name := " with tag " + string('0'+tag)
		wantDecoded(t, "JPEG"+name, slices.Insert(encode(t, ".jpg", *stored), 2, jpegSegment(jpegExif, slices.Concat(exifPrefix, big))...))
		wantDecoded(t, "PNG"+name, slices.Insert(encode(t, ".png", *stored), afterIHDR, pngChunk("eXIf", little)...))

		extended := []byte{8, 0, 0, 0, byte(stored.Cols() - 1), 0, 0, byte(stored.Rows() - 1), 0, 0}
		body := slices.Concat([]byte("WEBPVP8X\x0a\x00\x00\x00"), extended, encode(t, ".webp", *stored)[12:], []byte("EXIF\x1a\x00\x00\x00"), little)
		wantDecoded(t, "WebP"+name, append(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(body))), body...))
	}
}

func TestACutOffPictureIsRefusedByName(t *testing.T) {
	for _, format := range []gocv.FileExt{".jpg", ".png", ".webp", ".tiff", ".bmp"} {
		whole := encode(t, format, *quarters(t))
		for _, kept := range []int{20, len(whole) / 2, len(whole) * 9 / 10} {
			_, err := ReadPicture(save(t, "table"+string(format), whole[:kept]))
			wantError(t, err, "table"+string(format), "cut off")
		}
	}
}

func TestWhatIsNotAUsablePictureIsNamed(t *testing.T) {
	// Only the headers claim these sizes, so a refusal for size shows that nothing was decoded.
	hugePNG := encode(t, ".png", *quarters(t))
	copy(hugePNG[16:], "\x00\x00\x75\x30\x00\x00\x75\x30")
	hugeJPEG := encode(t, ".jpg", *quarters(t))
	copy(hugeJPEG[bytes.Index(hugeJPEG, []byte{0xFF, 0xC0})+5:], "\x23\x28\x2e\xe0")
	speck := gocv.Zeros(1, 1, gocv.MatTypeCV8U)
	defer speck.Close()
	for want, data := range map[string][]byte{
		"is empty":                            {},
		"not a picture":                       []byte("Dear Sir,"),
		"heif-convert":                        []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic"),
		"GIF pictures":                        []byte("GIF89a\x40\x00\x40\x00"),
		"is a video":                          []byte("\x00\x00\x00\x18ftypisom\x00\x00\x00\x00isomavc1"),
		"900 megapixels, and the limit is 70": hugePNG,
		"12000×9000":                          hugeJPEG,
		"only 1×1":                            encode(t, ".png", speck),
	} {
		_, err := ReadPicture(save(t, "photo.jpg", data))
		wantError(t, err, "photo.jpg", want)
	}
	_, err := ReadPicture("nowhere.jpg")
	wantError(t, err, "nowhere.jpg", "no such file")
	_, err = ReadPicture(t.TempDir())
	wantError(t, err, "is a folder")
}

func FuzzDecodePicture(f *testing.F) {
	for _, format := range []gocv.FileExt{".jpg", ".png", ".webp", ".tiff", ".bmp"} {
		f.Add(encode(f, format, *quarters(f)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		_ = checkContainer(bytes.NewReader(data), int64(len(data)))
		picture, err := DecodePicture(data)
		if err != nil {
			return
		}
		defer picture.Close()
		if picture.Type() != gocv.MatTypeCV8UC3 || checkSize(picture.Cols(), picture.Rows()) != nil {
			t.Errorf("got %d×%d of type %v", picture.Cols(), picture.Rows(), picture.Type())
		}
	})
}

func TestALargePictureIsHalvedUntilItFits(t *testing.T) {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 800, 400)), nil); err != nil {
		t.Fatal(err)
	}
	for pixels, width := range map[int]int{320_000: 800, 319_999: 400, 20_000: 200} {
		picture, err := DecodeWithin(file.Bytes(), pixels)
		if err != nil {
			t.Fatal(err)
		}
		if picture.Cols() != width {
			t.Errorf("within %d pixels it is %d wide", pixels, picture.Cols())
		}
		_ = picture.Close()
	}
}
