// Package desktop is what differs between Windows, macOS and Linux for a program that runs on someone's laptop.
package desktop

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
)

// DataFolder is where this user's games are kept.
func DataFolder() (string, error) {
	switch runtime.GOOS {
	case "windows":
		// This is the local AppData. The roaming one may be on a network, where SQLite is not safe.
		local, err := os.UserCacheDir()
		return filepath.Join(local, "Tapeless"), err
	case "darwin":
		support, err := os.UserConfigDir()
		return filepath.Join(support, "tapeless"), err
	default:
		home, err := os.UserHomeDir()
		return filepath.Join(cmp.Or(os.Getenv("XDG_DATA_HOME"), filepath.Join(home, ".local", "share")), "tapeless"), err
	}
}
