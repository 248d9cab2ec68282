package calibrate

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"tapeless/models"
)

func TestAStoredCameraComesBackTheSame(t *testing.T) {
	r := clubRig()
	for _, camera := range []Camera{
		must(r.calibrated(t).WithHeight(60))(t),
		must(FromCorners(r.width, r.height, r.corners(), 60, 44))(t),
		r.fisheye(150).calibrated(t),
		must(FromScale(640, 480, 30))(t),
		{},
	} {
		stored, err := json.Marshal(camera)
		var back Camera
		if err == nil {
			err = json.Unmarshal(stored, &back)
		}
		if err != nil || !reflect.DeepEqual(back, camera) {
			t.Errorf("%s came back changed, with error %v", stored, err)
		}
	}
}

// firstRelease pins version 1: whatever else changes, these bytes must keep their meaning.
const firstRelease = `{"version":1,"method":"markers","width":1920,"height":1080,
	"terms":[0,0,0.2,-4,0,0,0,0,0,40,20],"slack":0.001}`

func TestVersionOneKeepsItsMeaning(t *testing.T) {
	var camera Camera
	if err := json.Unmarshal([]byte(firstRelease), &camera); err != nil {
		t.Fatal(err)
	}
	// An inch is e⁻⁴ of the half diagonal, 1101.45 pixels.
	if px := camera.ToPixel(point(50, 20), 0); apart(px, models.Pixel{959.5 + 201.738, 539.5}) > 0.001 {
		t.Errorf("got %v", px)
	}
}

func TestAStoredCameraThatIsWrongIsRefused(t *testing.T) {
	for _, c := range [][3]string{
		{`"version":1,"method":"markers"`, `"version":3,"method":7`, "upgrade Tapeless"},
		{`"version":1,`, ``, "calibrate again"},
		{`1920`, `"wide"`, "damaged"},
		{`1920`, `0`, "calibrate again"},
		{`-4`, `-4000`, "calibrate again"},
		{`40,20]`, `40,20,-1]`, "calibrate again"},
		{`[0,0,`, `[2,0,`, "calibrate again"},
	} {
		var camera Camera
		wantError(t, json.Unmarshal([]byte(strings.Replace(firstRelease, c[0], c[1], 1)), &camera), c[2])
		if !camera.IsZero() {
			t.Errorf("%s made a camera", c[1])
		}
	}
}

func FuzzStoredCamera(f *testing.F) {
	f.Add([]byte(firstRelease))
	f.Add([]byte(`{"version":1,"method":"scale","width":640,"height":480,"terms":[0,0,0,-2,0,0,0,0,0,10,8],"slack":0.08}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var camera, again Camera
		if json.Unmarshal(data, &camera) != nil || camera.IsZero() {
			return
		}
		camera.Quality()
		camera.ErrorAt(camera.ToTable(models.Pixel{10, 10}, 1))
		stored, err := json.Marshal(camera)
		if err != nil || json.Unmarshal(stored, &again) != nil || again.Eye() != camera.Eye() {
			t.Errorf("it was read, but does not come back from %s: %v", stored, err)
		}
	})
}
