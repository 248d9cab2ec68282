package rig

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/rig/rigstate"
	"tapeless/internal/store"
	"tapeless/internal/vision/locate"
	"tapeless/vision/capture"
)

const (
	savedKind    = "rig"
	sourceName   = "source"
	rigsName     = "calibrations"
	photoName    = "photo"
	savedVersion = 1

	// rigsKept covers a club table, a kitchen table and a trial; each costs a registration when none matches.
	rigsKept     = 3
	savedQuality = 90
)

var errNoneSaved = errors.New("no calibration is saved")

type savedSource struct {
	Version  int    `json:"version"`
	Address  string `json:"address"`
	Mirrored bool   `json:"mirrored,omitempty"`
}

// savedRigs are newest first.
type savedRigs struct {
	Version int        `json:"version"`
	Rigs    []savedRig `json:"rigs"`
}

// savedRig is never used on the strength of its source alone: the view must match its picture.
type savedRig struct {
	Source  string           `json:"source"`
	Camera  calibrate.Camera `json:"camera"`
	Picture []byte           `json:"picture"`
	// Reference is the empty table. ReferenceCamera is right for it, or else Camera is.
	Reference       []byte           `json:"reference,omitempty"`
	ReferenceCamera calibrate.Camera `json:"reference_camera,omitzero"`
}

var errNewer = errors.New("a newer Tapeless saved the camera's set-up: upgrade, or give another --data")

// load leaves document alone when nothing is saved.
func load(saved *store.Store, name string, document any) error {
	data, err := saved.Get(savedKind, name)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	var header struct{ Version int }
	if json.Unmarshal(data, &header) == nil && header.Version > savedVersion {
		return errNewer
	}
	if err := json.Unmarshal(data, document); err != nil {
		return fmt.Errorf("the camera's saved %s cannot be read: %w", name, err)
	}
	return nil
}

func save(saved *store.Store, name string, document any) error {
	data, err := json.Marshal(document)
	if err != nil {
		return err
	}
	return saved.Put(savedKind, name, data)
}

func lastSource(saved *store.Store) (source savedSource, err error) {
	err = load(saved, sourceName, &source)
	return source, err
}

// lastPhoto is nil when there is none to show, and the table then waits for one.
func lastPhoto(saved *store.Store) Frames {
	picture, err := saved.Get(savedKind, photoName)
	if err != nil {
		return nil
	}
	still, err := newPhoto(picture)
	if err != nil {
		return nil
	}
	return still
}

func (r *Rig) rememberSource() {
	if r.source.is(rigstate.Demo) {
		return
	}
	if err := save(r.options.Store, sourceName, savedSource{savedVersion, r.source.address, r.source.mirrored}); err != nil {
		r.notice = sentence("the choice of camera was not saved: " + err.Error())
	}
}

func (r *Rig) saveRig() {
	if r.source.is(rigstate.Demo) {
		return
	}
	r.station.savedAt, r.station.savedEmptyRevision = time.Now(), r.station.empty.Revision()
	if err := r.writeRig(); err != nil {
		r.notice = sentence("the calibration was not saved: " + err.Error())
	}
}

func (r *Rig) writeRig() (err error) {
	rig := savedRig{Source: r.source.address, Camera: r.station.fitted}
	if rig.Picture, err = encode(r.station.picture, fullSize, savedQuality, nil); err != nil {
		return err
	}
	if rig.Reference, rig.ReferenceCamera, err = r.station.emptyJPEG(savedQuality); err != nil {
		return err
	}
	var earlier savedRigs
	if err := load(r.options.Store, rigsName, &earlier); errors.Is(err, errNewer) {
		return err
	}
	others := slices.DeleteFunc(earlier.Rigs, func(other savedRig) bool { return other.Source == rig.Source })
	rigs := append([]savedRig{rig}, others[:min(len(others), rigsKept-1)]...)
	return save(r.options.Store, rigsName, savedRigs{savedVersion, rigs})
}

// recogniseSaved returns the newest saved calibration whose picture shows the same table, corrected for any shift.
// Its empty table may be nil.
func (r *Rig) recogniseSaved(picture gocv.Mat) (camera calibrate.Camera, empty *locate.EmptyTable, err error) {
	var saved savedRigs
	if err := load(r.options.Store, rigsName, &saved); err != nil {
		return camera, nil, err
	}
	if len(saved.Rigs) == 0 {
		return camera, nil, errNoneSaved
	}
	for _, rig := range saved.Rigs {
		before, err := capture.DecodePicture(rig.Picture)
		if err != nil {
			continue
		}
		camera, err = r.recognise(rig.Camera, before, picture)
		_ = before.Close()
		if err == nil {
			return camera, rig.emptyTable(), nil
		}
	}
	return calibrate.Camera{}, nil, errors.New("the saved calibration is for another view, so it was not used")
}

// emptyTable is nil if none was saved, or it cannot be read.
func (s savedRig) emptyTable() *locate.EmptyTable {
	picture, err := capture.DecodePicture(s.Reference)
	if err != nil {
		return nil
	}
	defer picture.Close()
	empty, _ := locate.NewEmptyTable(cmp.Or(s.ReferenceCamera, s.Camera), picture)
	return empty
}
