package rigstate

import "context"

// Controls is what the pages may do with the rig.
type Controls interface {
	Choose(ctx context.Context, address string) (Status, error)
	Devices() []Device
	Thumbnail(ctx context.Context, address string) ([]byte, error)
	PushFrame(Upload) error
	ShowPhoto(ctx context.Context, picture []byte, mayChoose bool) (Status, error)

	Calibrate(ctx context.Context, step CalibrationStep) (Status, error)
	Pause(ctx context.Context, paused bool) (Status, error)
	Map() (Map, error)

	Plain(width int) *Feed
	Annotated() *Feed
	Directed(Output) *Feed
	CloseUp(file []byte) ([]byte, error)
	Snapshot() ([]byte, error)
}
