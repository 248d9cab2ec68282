package capture

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"gocv.io/x/gocv"
)

func writePart(w io.Writer, jpeg []byte) error {
	_, err := fmt.Fprintf(w, "--frame\r\nContent-Type: image/jpeg\r\n\r\n%s\r\n", jpeg)
	return err
}

func TestASlowReaderOfALoopbackStreamGetsTheNewestFrame(t *testing.T) {
	const last = 60
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != "s3cr@t" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		for number := range last + 1 {
			_ = writePart(w, numbered(t, number))
		}
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	}))
	t.Cleanup(server.Close)
	live, err := Open(t.Context(), strings.Replace(server.URL, "//", "//me:s3cr%40t@", 1)+"/video?key=s3cr")
	check(t, err)
	r := read(t, live)
	newest, err := newEncoded(numbered(t, last))
	check(t, err)
	for arrived := false; !arrived; time.Sleep(time.Millisecond) {
		live.inbox.update(func() { arrived = live.inbox.fingerprint == newest.fingerprint() })
	}
	if got := r.next(); got != last || live.Name() != server.URL+"/video" {
		t.Errorf("got frame %d from %s", got, live.Name())
	}
}

func TestAWrongAddressIsNamedWithoutItsPassword(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/locked":
			w.WriteHeader(http.StatusUnauthorized)
		case "/page":
			_, _ = io.WriteString(w, "<html><img src=/video></html>")
		case "/taken":
			_, _ = io.WriteString(w, "<html><h1>DroidCam is Busy</h1></html>")
		case "/film":
			w.Header().Set("Content-Type", "video/mp4")
		case "/data":
			_, _ = io.WriteString(w, "{}")
		case "/hangup":
			panic(http.ErrAbortHandler)
		default:
			http.NotFound(w, r)
		}
	}))
	defer server.Close()
	for path, want := range map[string]string{
		"/locked": "password", "/page": "web page", "/taken": "one viewer at a time", "/film": "not MJPEG",
		"/data": "no JPEG", "/vidoe": "404", "/hangup": "cannot be reached",
	} {
		_, err := Open(t.Context(), strings.Replace(server.URL, "//", "//me:hunter2@", 1)+path+"?pwd=hunter2")
		if wantError(t, err, server.URL+path, want); strings.Contains(fmt.Sprint(err), "hunter2") {
			t.Errorf("the password is in %q", err)
		}
	}
}

// fakeStream is a network camera in memory, so that it can run on a fake clock.
type fakeStream struct {
	t *testing.T
	// fault is "", "silent", "frozen", "off" or "snapshots".
	fault  atomic.Value
	number atomic.Int32
}

func (f *fakeStream) RoundTrip(request *http.Request) (*http.Response, error) {
	if f.fault.Load() == "off" {
		return nil, io.ErrClosedPipe
	}
	body, sent := io.Pipe()
	context.AfterFunc(request.Context(), func() { _ = sent.Close() })
	go func() {
		defer sent.Close()
		for sleep(request.Context(), time.Second/30) {
			switch fault := f.fault.Load(); fault {
			case "off":
				return
			case "silent":
				// This connection stays open, and never recovers.
				<-request.Context().Done()
			case "frozen":
				clock := jpegSegment(0xFE, []byte(time.Now().String()))
				_ = writePart(sent, slices.Insert(numbered(f.t, int(f.number.Load()%256)), 2, clock...))
			default:
				if _ = writePart(sent, numbered(f.t, int(f.number.Add(1)%256))); fault == "snapshots" {
					return
				}
			}
		}
	}()
	return &http.Response{StatusCode: http.StatusOK, Body: body}, nil
}

func (f *fakeStream) start(fault string) reader {
	f.fault.Store(fault)
	stream := mjpegStream{name: "the fake", address: &url.URL{Scheme: "http", Host: "fake"}, client: &http.Client{Transport: f}}
	live, err := connect(f.t.Context(), stream.name, networkCure, openPatience, stream.connection)
	check(f.t, err)
	return read(f.t, live)
}

func TestALostStreamIsReportedAndPickedUpAgain(t *testing.T) {
	for fault, saying := range map[string]string{"silent": "no pictures", "frozen": "frozen", "off": "cannot be reached"} {
		synctest.Test(t, func(t *testing.T) {
			fake := &fakeStream{t: t}
			r := fake.start("")
			r.next()
			fake.fault.Store(fault)
			r.wantLost(saying)
			fake.fault.Store("")
			r.wantBack(time.Second)
		})
	}
}

func TestASnapshotAddressIsAskedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := (&fakeStream{t: t}).start("snapshots")
		time.Sleep(4 * time.Second)
		if got := r.next(); got < 20 {
			t.Errorf("only %d snapshots in 4 s", got)
		}
	})
}

func TestJPEGsAreCutOutOfAnyStream(t *testing.T) {
	withThumbnail := slices.Insert(numbered(t, 2), 2, jpegSegment(jpegExif, numbered(t, 99))...)
	want := [][]byte{numbered(t, 1), withThumbnail, numbered(t, 3)}
	cutOff := encode(t, ".jpg", *quarters(t))
	stream := slices.Concat([]byte("--x\xff\r\n"), want[0], want[1], []byte("\n\n--wrong\n"), cutOff[:len(cutOff)-40], want[2])
	for _, from := range []io.Reader{iotest.DataErrReader(bytes.NewReader(stream)), iotest.OneByteReader(bytes.NewReader(stream))} {
		scanner := jpegScanner{from: from}
		for i := range want {
			if got, err := scanner.next(); err != nil || !bytes.Equal(got, want[i]) {
				t.Errorf("picture %d: got %d bytes, want %d; error %v", i, len(got), len(want[i]), err)
			}
		}
	}
	endless := jpegScanner{from: io.MultiReader(bytes.NewReader(cutOff[:len(cutOff)-2]), bytes.NewReader(make([]byte, mostFrameBytes+1<<20)))}
	_, err := endless.next()
	wantError(t, err, "limit of 32 MB")
}

// BenchmarkStreamFrame sets the cost of a 1080p frame that is overtaken beside that of one that is read.
func BenchmarkStreamFrame(b *testing.B) {
	picture := gocv.NewMatWithSize(1080, 1920, gocv.MatTypeCV8UC3)
	defer picture.Close()
	gocv.RandU(&picture, gocv.NewScalar(100, 100, 100, 0), gocv.NewScalar(116, 116, 116, 0))
	jpeg, frame := encode(b, ".jpg", picture), newMat(b)
	for _, name := range []string{"skipped", "read"} {
		b.Run(name, func(b *testing.B) {
			var scanner jpegScanner
			for b.Loop() {
				scanner.from = bytes.NewReader(jpeg)
				data, err := scanner.next()
				check(b, err)
				f, err := newEncoded(data)
				check(b, err)
				if f.fingerprint(); name == "read" {
					check(b, f.render(frame))
				}
			}
		})
	}
}

// However the network cuts a stream up, the same pictures come out.
func FuzzMJPEG(f *testing.F) {
	f.Add([]byte("--frame\r\n\r\n\xff\xd8\xff\xe0\x00\x04ab\xff\xda\x00\x02\x01\xff\x00\xff\xd9\r\n--frame\r\n\r\n\xff\xd8\xff\xd8\xff\xd9"))
	f.Fuzz(func(t *testing.T, stream []byte) {
		cut := func(from io.Reader) (pictures [][]byte) {
			for scanner := (jpegScanner{from: from}); ; {
				picture, err := scanner.next()
				if err != nil {
					return pictures
				}
				pictures = append(pictures, picture)
			}
		}
		if whole, dripped := cut(bytes.NewReader(stream)), cut(iotest.OneByteReader(bytes.NewReader(stream))); !slices.EqualFunc(whole, dripped, bytes.Equal) {
			t.Errorf("whole, it gives %x; byte by byte, %x", whole, dripped)
		}
	})
}
