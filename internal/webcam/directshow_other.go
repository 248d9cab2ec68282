//go:build !windows || !cgo

package webcam

func directShowNames() []string { return nil }

// Modes lists what a camera offers. Only Windows has such a list.
func Modes(int) []Mode { return nil }
