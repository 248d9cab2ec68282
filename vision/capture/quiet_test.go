package capture

import (
	"bytes"
	"os"
	"os/exec"
	"slices"
	"testing"
)

// The test runs itself again as a child, to see what the C libraries print.
func TestLibrariesAreQuietUnlessAsked(t *testing.T) {
	if os.Getenv("TAPELESS_TEST_CHILD") != "" {
		// Many webcams pad each frame like this, and libjpeg remarks on it every time.
		jpeg := encode(t, ".jpg", *quarters(t))
		wantDecoded(t, "padded", slices.Insert(jpeg, bytes.Index(jpeg, []byte{0xFF, jpegScan}), 1, 2, 3))
		_, err := OpenVideo(save(t, "bad.mp4", []byte("\x00\x00\x00\x10ftypisom\x00\x00\x00\x00")))
		wantError(t, err, "damaged")
		return
	}
	for _, debug := range []string{"", "1"} {
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), "TAPELESS_TEST_CHILD=1", "TAPELESS_DEBUG="+debug)
		var noise bytes.Buffer
		child.Stderr = &noise
		check(t, child.Run())
		if quiet := noise.Len() == 0; quiet != (debug == "") {
			t.Errorf("with TAPELESS_DEBUG=%q they printed %q", debug, &noise)
		}
	}
}
