package desktop

import (
	"context"
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"
)

var kernel = windows.NewLazySystemDLL("kernel32.dll")

// OpenBrowser shows a link without waiting for the browser to close.
func OpenBrowser(link string) error {
	return windows.ShellExecute(0, nil, windows.StringToUTF16Ptr(link), nil, nil, windows.SW_SHOWNORMAL)
}

// StayAwake keeps the laptop and its screen on until ctx ends.
func StayAwake(ctx context.Context) {
	// A laptop with Modern Standby sleeps as soon as its screen goes off.
	const continuous, system, display = 0x80000000, 0x1, 0x2
	set := kernel.NewProc("SetThreadExecutionState")
	go func() {
		// The request belongs to a thread.
		runtime.LockOSThread()
		_, _, _ = set.Call(continuous | system | display)
		<-ctx.Done()
		_, _, _ = set.Call(continuous)
	}()
}

// ClaimWindow reports whether the console was opened for this program alone, as it is by a double click.
// If so it turns off selecting, since a stray click in the window would halt the program at its next message.
func ClaimWindow() bool {
	var sharers [2]uint32
	count, _, _ := kernel.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&sharers[0])), uintptr(len(sharers)))
	if count != 1 {
		return false
	}
	var mode uint32
	if windows.GetConsoleMode(windows.Stdin, &mode) == nil {
		_ = windows.SetConsoleMode(windows.Stdin, mode&^windows.ENABLE_QUICK_EDIT_MODE|windows.ENABLE_EXTENDED_FLAGS)
	}
	return true
}
