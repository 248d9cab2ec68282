package rig

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"strings"
	"testing"
	"time"

	"tapeless/internal/rig/rigstate"
	"tapeless/internal/store"
)

func fromPhone(t *testing.T, sender string) rigstate.Upload {
	var picture bytes.Buffer
	must(t, jpeg.Encode(&picture, image.NewGray(image.Rect(0, 0, 160, 90)), nil))
	return rigstate.Upload{From: rigstate.Phone, Sender: sender, Picture: picture.Bytes()}
}

func TestOnlyOnePhoneIsTheCameraAndOnlyOnceTheHostHasChosenIt(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved)
		takes := func(sender string, want bool) {
			t.Helper()
			if err := b.PushFrame(fromPhone(t, sender)); want && err != nil || !want && !errors.Is(err, rigstate.ErrNotTheCamera) {
				t.Fatalf("%s's frame: %v", sender, err)
			}
		}
		for _, source := range []string{"webcam", "browser", "phone"} {
			_, err := b.Choose(t.Context(), source)
			must(t, err)
			takes("first", source == "phone")
		}
		takes("second", false)
		if status := b.after(senderPatience+time.Second, nil); status.State != rigstate.Lost || !strings.Contains(status.Message, "Unlock") {
			t.Errorf("a silent phone gives %+v", status)
		}
		takes("second", true)
		takes("first", false)
	})
}

func TestASlowCameraAndALowBatteryAreToldToThePlayers(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved)
		_, err := b.ChooseCalibrated(t.Context(), "phone", byScale)
		must(t, err)
		upload := fromPhone(t, "phone")
		for _, test := range []struct {
			fps, battery int
			want         string
		}{{10, 21, ""}, {2, 0, "under 4 pictures"}, {5, 15, "battery is down to 15%"}, {5, 0, ""}} {
			var status rigstate.Status
			for range 25 * test.fps {
				upload.Battery = test.battery
				must(t, b.PushFrame(upload))
				status = b.after(time.Second/time.Duration(test.fps), nil)
			}
			if !strings.Contains(status.Notice, test.want) || strings.Count(status.Notice, "The camera") != min(1, len(test.want)) {
				t.Errorf("%+v gives the notice %q", test, status.Notice)
			}
		}
	})
}
