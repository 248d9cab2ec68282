package capture

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"net"
	"net/textproto"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// serveRTSP answers one client, and sends it H.264 over the same connection until cut is closed.
func serveRTSP(client net.Conn, units [][]byte, cut <-chan struct{}) {
	const description = "v=0\r\no=- 0 0 IN IP4 127.0.0.1\r\ns=table\r\nt=0 0\r\nm=video 0 RTP/AVP 96\r\na=rtpmap:96 H264/90000\r\na=control:video\r\n"
	defer client.Close()
	requests := textproto.NewReader(bufio.NewReader(client))
	for line := ""; !strings.HasPrefix(line, "PLAY"); {
		line, _ = requests.ReadLine()
		header, err := requests.ReadMIMEHeader()
		if err != nil {
			return
		}
		body := ""
		if strings.HasPrefix(line, "DESCRIBE") {
			body = description
		}
		_, _ = fmt.Fprintf(client, "RTSP/1.0 200 OK\r\nCSeq: %s\r\nSession: 1\r\nTransport: RTP/AVP/TCP;unicast;interleaved=0-1\r\n"+
			"Content-Length: %d\r\n\r\n%s", header.Get("CSeq"), len(body), body)
	}
	for sequence, frames := 0, 0; ; sequence++ {
		unit := units[sequence%len(units)]
		packet := append(binary.BigEndian.AppendUint16([]byte{'$', 0}, uint16(12+len(unit))), 0x80, 96)
		packet = binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint16(packet, uint16(sequence)), uint32(frames*3600))
		if _, err := client.Write(append(append(packet, 0, 0, 0, 1), unit...)); err != nil {
			return
		}
		if isPicture := unit[0]&0x1F <= 5; isPicture {
			frames++
		}
		select {
		case <-cut:
			return
		case <-time.After(time.Millisecond):
		}
	}
}

// h264Units encodes ten frames of a picture through some FFmpeg filters.
func h264Units(t *testing.T, filters string) (units [][]byte) {
	still := save(t, "table.png", encode(t, ".png", *quarters(t)))
	film := load(t, ffmpeg(t, "table.h264", "-loop", "1", "-i", still, "-vf", filters, "-frames:v", "10", "-pix_fmt", "yuv420p", "-profile:v", "baseline"))
	for _, unit := range bytes.Split(film, []byte{0, 0, 1})[1:] {
		units = append(units, bytes.TrimRight(unit, "\x00"))
	}
	return units
}

// readRTSP opens a camera on a loopback port. answer is given each client, and its number from 1.
func readRTSP(t *testing.T, answer func(client net.Conn, number int32)) (r reader, connections *atomic.Int32) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	connections = new(atomic.Int32)
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go answer(client, connections.Add(1))
		}
	}()
	live, err := Open(t.Context(), "rtsp://"+listener.Addr().String()+"/table")
	check(t, err)
	return read(t, live), connections
}

func TestAnRTSPCameraIsReadAndPickedUpAgain(t *testing.T) {
	units, cut := h264Units(t, "null"), make(chan struct{})
	r, connections := readRTSP(t, func(client net.Conn, number int32) {
		ends := t.Context().Done()
		if number == 1 {
			ends = cut
		}
		serveRTSP(client, units, ends)
	})
	r.wantBack(time.Minute)
	wantQuarters(t, "before the cut", *r.frame)
	close(cut)
	for connections.Load() < 2 {
		r.wantBack(time.Minute)
	}
	r.wantBack(time.Minute)
	wantQuarters(t, "after the cut", *r.frame)
}

func TestAnRTSPCameraThatChangesItsSizeIsOpenedAgain(t *testing.T) {
	const sensor = "noise=alls=30:allf=t"
	before := slices.Repeat(h264Units(t, sensor), 10)
	for _, width := range []int{48, 192} {
		after := h264Units(t, fmt.Sprintf("scale=%d:-1,%s", width, sensor))
		r, _ := readRTSP(t, func(client net.Conn, number int32) {
			units := after
			if number == 1 {
				units = slices.Concat(before, slices.Repeat(after, 10_000))
			}
			serveRTSP(client, units, t.Context().Done())
		})
		for deadline := time.Now().Add(time.Minute); r.frame.Cols() != width; r.wantBack(time.Minute) {
			if time.Now().After(deadline) {
				t.Fatalf("the frames are still %d wide, and the camera's are %d", r.frame.Cols(), width)
			}
		}
	}
}
