package browsertest

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

var errNoChromium = errors.New("the browser tests need Chromium on PATH (Debian: apt install chromium)")

// stopBrowser does nothing unless a test has started the browser.
var stopBrowser = func() {}

// sharedBrowser starts one Chromium for all the tests.
var sharedBrowser = sync.OnceValues(func() (browser context.Context, err error) {
	browser, stopBrowser, err = startBrowser()
	return browser, err
})

func startBrowser(more ...chromedp.ExecAllocatorOption) (browser context.Context, stop func(), err error) {
	path := findChromium()
	if path == "" {
		return nil, func() {}, errNoChromium
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.StartTimeout(patience),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		// The browser's camera is a test card, and needs no permission.
		chromedp.Flag("use-fake-device-for-media-stream", true),
		chromedp.Flag("use-fake-ui-for-media-stream", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(options, more...)...)
	browser, _ = chromedp.NewContext(allocator)
	return browser, stop, chromedp.Do(browser)
}

func TestMain(m *testing.M) {
	defer func() { stopBrowser() }()
	m.Run()
}

func findChromium() string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "google-chrome-stable"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// needBrowser skips the test where there is no Chromium, except in CI, where that would hide a failure.
func needBrowser(t *testing.T) context.Context {
	t.Helper()
	browser, err := sharedBrowser()
	if errors.Is(err, errNoChromium) && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return browser
}
