package browsertest

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience is how long anything may take. Only a failing test waits that long.
const patience = 60 * time.Second

//go:embed testdata/probe.js
var probeScript string

// device is a screen, and whether it is used by touch.
type device struct {
	width, height int64
	touch         bool
}

var (
	laptop = device{1440, 900, false}
	phone  = device{390, 844, true}
)

// page is one person's browser window, with cookies and storage of its own.
type page struct {
	t      *testing.T
	ctx    context.Context
	device device
	// taps counts what the person has done. A drag is one, as is a field that is filled in; a menu or a paste is two.
	taps int
}

// openPage opens an address. An uncaught exception or a breach of the content security policy fails the test.
func openPage(t *testing.T, on device, address string) *page {
	t.Helper()
	return openPageIn(needBrowser(t), t, on, address)
}

func openPageIn(browser context.Context, t *testing.T, on device, address string) *page {
	t.Helper()
	ctx, closeWindow := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	p := &page{t: t, ctx: ctx, device: on}

	messages, watched := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(watched)
		for message, err := range messages {
			if err == nil && (message.IsException() || message.Source == "security") {
				t.Errorf("the page reported: %s (%s:%d)", message.Text, message.URL, message.Line+1)
			}
		}
	}()
	t.Cleanup(func() {
		closeWindow()
		<-watched
	})

	send(p, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: probeScript})
	p.resize(on)
	p.visit(address)
	return p
}

func (p *page) resize(to device) {
	p.t.Helper()
	p.device = to
	var options []chromedp.EmulateViewportOption
	if to.touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	run(p, chromedp.EmulateViewport(to.width, to.height, options...))
}

func (p *page) visit(address string) {
	p.t.Helper()
	run(p, chromedp.Navigate(address))
}

func run[T any](p *page, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.t.Fatal(err)
	}
	return result
}

// send makes one call of the DevTools protocol.
func send[P, R any](p *page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	return run(p, func(ctx context.Context, _ *chromedp.Target) (R, error) { return chromedp.Call(ctx, command, params) })
}

// evaluate gives the value of a JavaScript expression, in which each %s stands for an argument as JSON.
func evaluate[T any](p *page, expression string, arguments ...any) T {
	p.t.Helper()
	return run(p, chromedp.Evaluate[T](script(p.t, expression, arguments), chromedp.EvalAwaitPromise))
}

// await gives the first value of an expression that is neither null nor false. The page may be loaded afresh meanwhile.
func await[T any](p *page, expression string, arguments ...any) T {
	p.t.Helper()
	source := script(p.t, expression, arguments)
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	var lastErr error
	for ctx.Err() == nil {
		wrapped := "(async () => ({value: (await (" + source + ")) || null}))()"
		result, err := chromedp.Run(ctx, chromedp.Evaluate[struct {
			Value *T `json:"value"`
		}](wrapped, chromedp.EvalAwaitPromise))
		if err == nil && result.Value != nil {
			return *result.Value
		}
		if ctx.Err() == nil {
			lastErr = err
		}
		time.Sleep(pollEvery)
	}
	p.screenshot("failed")
	p.t.Fatalf("never true: %s (error: %v)\nThe page says:\n%s", source, lastErr, evaluate[string](p, "document.body.innerText"))
	panic("unreachable")
}

const pollEvery = 40 * time.Millisecond

func script(t *testing.T, expression string, arguments []any) string {
	t.Helper()
	if len(arguments) == 0 {
		return expression
	}
	literals := make([]any, len(arguments))
	for i, argument := range arguments {
		literal, err := json.Marshal(argument)
		if err != nil {
			t.Fatal(err)
		}
		literals[i] = literal
	}
	return fmt.Sprintf(expression, literals...)
}

// sees waits until the page shows some words, in any letter case.
func (p *page) sees(words string) {
	p.t.Helper()
	p.seesIn("body", words)
}

// seesIn waits until an element that matches a CSS selector shows some words.
func (p *page) seesIn(selector, words string) {
	p.t.Helper()
	await[bool](p, "probe.shows(%s, %s)", words, selector)
}

// seesNo waits until some words have gone.
func (p *page) seesNo(words string) {
	p.t.Helper()
	await[bool](p, "!probe.shows(%s, 'body')", words)
}

// screenshot keeps a picture of the page if TAPELESS_SCREENSHOTS names a folder.
func (p *page) screenshot(name string) {
	p.t.Helper()
	folder := os.Getenv("TAPELESS_SCREENSHOTS")
	if folder == "" {
		return
	}
	file := fmt.Sprintf("%s-%s-%d.png", strings.ReplaceAll(p.t.Name(), "/", "-"), name, p.device.width)
	if err := os.WriteFile(filepath.Join(folder, file), run(p, chromedp.CaptureScreenshot()), 0o644); err != nil {
		p.t.Error(err)
	}
}
