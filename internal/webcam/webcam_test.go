package webcam

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestLinuxCamerasAreListedOnceByALastingName(t *testing.T) {
	root := t.TempDir()
	for path, text := range map[string]string{
		"sys/class/video4linux/video2/index": "0\n", "sys/class/video4linux/video2/name": "Table Cam\n", "dev/video2": "",
		"sys/class/video4linux/video3/index": "1\n", "sys/class/video4linux/video3/name": "Table Cam\n", "dev/video3": "",
		"sys/class/video4linux/video10/index": "0\n", "sys/class/video4linux/video10/name": "OBS\n", "dev/video10": "",
		"sys/class/video4linux/video4/index": "0\n", "dev/v4l/by-id/other": "",
	} {
		path = filepath.Join(root, path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	link := filepath.Join(root, "dev/v4l/by-id/usb-Table_Cam")
	if err := os.Symlink("../../video2", link); err != nil {
		t.Fatal(err)
	}
	want := []Device{{link, "Table Cam", 2}, {filepath.Join(root, "dev/video10"), "OBS", 10}}
	got := linuxDevices(root)
	if !slices.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
	for _, source := range []string{"2", "/dev/video2", link, "camera:table cam"} {
		if found, _ := Find(got, source); found != want[0] {
			t.Errorf("%s is %v", source, found)
		}
	}
}

func TestAMacsCameraIsFoundAgainWhenAnIPhoneComesNear(t *testing.T) {
	const others = `{"_name": "FaceTime HD Camera", "spcamera_unique-id": "EAB7"}, {"_name": "C920", "spcamera_unique-id": "0x1410"}`
	before := named(namesInProfile([]byte(`{"SPCameraDataType": [` + others + `]}`)))
	after := named(namesInProfile([]byte(`{"SPCameraDataType": [` + others + `, {"_name": "iPhone", "spcamera_unique-id": "0A31"}]}`)))
	chosen, _ := Find(before, "0")
	if found, _ := Find(after, chosen.Source); chosen.Name != "C920" || found.Name != "C920" || found.Index != 1 {
		t.Errorf("chose %v, and found %v", chosen, found)
	}
	if found, is := Find(before, "camera:iPhone"); is {
		t.Errorf("a camera that has gone is taken for %v", found)
	}
}

func TestTwoCamerasOfOneMakeHaveNamesOfTheirOwn(t *testing.T) {
	if found, _ := Find(named([]string{"C270", "Laptop", "C270"}), "camera:C270 (2)"); found.Index != 2 {
		t.Errorf("found %v", found)
	}
}

func TestTheBestModeIsTheLargestThatCanFollowAHand(t *testing.T) {
	for name, test := range map[string]struct {
		modes []Mode
		want  int
	}{
		"a C920":         {[]Mode{{2304, 1536, 2, false}, {1920, 1080, 5, false}, {1920, 1080, 30, true}, {1280, 720, 60, true}}, 2},
		"USB 3":          {[]Mode{{1920, 1080, 30, false}, {1920, 1080, 30, true}, {7680, 4320, 15, true}}, 1},
		"without MJPG":   {[]Mode{{640, 480, 30, false}, {1280, 720, 9.999, false}, {1920, 1080, 5, false}}, 1},
		"all of it slow": {[]Mode{{1920, 1080, 5, false}, {1280, 720, 7.5, false}}, 1},
	} {
		if got, _ := Best(test.modes); got != test.modes[test.want] {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
