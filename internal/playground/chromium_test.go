package playground_test

import (
	"context"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/saloon/saloon/internal/standin/standintest"
)

// chromium is the one browser of all the tests. Starting a window costs more
// than most tests do, so a test leaves its windows for the next.
var chromium struct {
	path    string
	start   sync.Once
	browser context.Context
	err     error
	idle    chan context.Context
}

func TestMain(m *testing.M) {
	// It is looked for now because some tests empty PATH. The shell draws no browser round the page, and so is the quickest.
	for _, name := range []string{"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"} {
		if found, err := exec.LookPath(name); err == nil && chromium.path == "" {
			chromium.path = found
		}
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium.path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Env("PATH="+os.Getenv("PATH")),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("lang", "en-US"), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	allocator, free := chromedp.NewExecAllocator(context.Background(), options...)
	defer free()
	browser, quit := chromedp.NewContext(allocator)
	defer quit()
	chromium.browser, chromium.idle = browser, make(chan context.Context, 16)
	standintest.Main(m)
}

// needBrowser starts headless Chromium, unless that has been done.
func needBrowser(t *testing.T) {
	t.Helper()
	if chromium.path == "" && os.Getenv("REQUIRE_BROWSER") == "1" {
		t.Fatal("REQUIRE_BROWSER is set, but there is no Chromium or Chrome on PATH")
	}
	if chromium.path == "" {
		t.Skip("there is no Chromium or Chrome on PATH")
	}
	chromium.start.Do(func() { chromium.err = chromedp.Do(chromium.browser) })
	if chromium.err != nil {
		t.Fatalf("starting %s: %v", chromium.path, chromium.err)
	}
}

// borrowWindow returns a window for the length of a test.
func borrowWindow(t *testing.T) context.Context {
	t.Helper()
	needBrowser(t)
	var window context.Context
	select {
	case window = <-chromium.idle:
	default:
		window, _ = chromedp.NewContext(chromium.browser, chromedp.WithNewWindow(true)) // it closes with the browser
		if err := chromedp.Do(window); err != nil {
			t.Fatal(err)
		}
	}
	t.Cleanup(func() {
		select {
		case chromium.idle <- window:
		default:
		}
	})
	return window
}
