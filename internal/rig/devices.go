package rig

import (
	"context"
	"fmt"
	"slices"
	"time"

	"gocv.io/x/gocv"

	"tapeless/internal/rig/rigstate"
	"tapeless/vision/capture"
)

const (
	// warmUp lets a webcam find its exposure before its picture is shown.
	warmUp         = 600 * time.Millisecond
	thumbnailWidth = 480
)

// Hardware finds and opens cameras, streams and files.
type Hardware interface {
	Cameras() []capture.Device
	Open(ctx context.Context, address string) (Frames, error)
}

type machine struct{}

func (machine) Cameras() []capture.Device { return capture.Cameras() }

func (machine) Open(ctx context.Context, address string) (Frames, error) {
	live, err := capture.Open(ctx, address)
	if err != nil {
		return nil, err
	}
	return live, nil
}

// Devices lists the cameras that are plugged in.
func (r *Rig) Devices() []rigstate.Device {
	current, _ := r.playing.Get()
	devices := []rigstate.Device{}
	for _, device := range r.options.Hardware.Cameras() {
		devices = append(devices, rigstate.Device{Source: device.Source, Name: device.Name, InUse: current.plays(device.Source)})
	}
	return devices
}

// Thumbnail returns a small JPEG from one of the Devices.
func (r *Rig) Thumbnail(ctx context.Context, address string) ([]byte, error) {
	r.opening.Lock()
	defer r.opening.Unlock()
	devices := r.Devices()
	i := slices.IndexFunc(devices, func(device rigstate.Device) bool { return device.Source == address })
	if i < 0 {
		return nil, fmt.Errorf("%q is not one of this machine's cameras: plug it in and list them again", address)
	}
	if devices[i].InUse {
		return r.screen.encode(thumbnailWidth, previewQuality, nil)
	}
	live, err := r.options.Hardware.Open(ctx, address)
	if err != nil {
		return nil, err
	}
	defer live.Close()
	picture := gocv.NewMat()
	defer picture.Close()
	for began := time.Now(); picture.Empty() || time.Since(began) < warmUp; {
		if _, err := live.Next(ctx, &picture); err != nil {
			return nil, err
		}
	}
	return encode(picture, thumbnailWidth, previewQuality, nil)
}
