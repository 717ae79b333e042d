package playground_test

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// TestFourFriendsAtATable plays into a hand of five-card draw, changing seat as one person
// would. If SCREENSHOT names a file, it saves the README's picture there.
func TestFourFriendsAtATable(t *testing.T) {
	needBrowser(t)
	freshHome(t)
	url, _ := openSaloon(t, "playground", "--no-browser", "--addr", ":0")
	p := openTab(t, url, 1000, 796)
	sit := func(name string) {
		p.click("#seats .item", name)
		p.see("#me", name)
	}

	p.ask("/poker table buyin:200")
	for _, name := range []string{"Bob", "Cass", "Eve"} {
		sit(name)
		p.click(".button", "Join")
		p.see(".message", name)
	}
	sit("Ann")
	p.click(".button", "Start")
	const table = ".message:not(.private)"
	for _, label := range []string{"Call", "Raise to", "Call"} {
		p.until(`window.turn = /^(\w+)'s turn/m.exec(` + last(table+" > .prose", "") + `?.innerText)?.[1]`)
		name := eval[string](p, "turn")
		sit(name)
		p.click(table+" .button:enabled", label)
		p.until(`/'s turn/.test(window.seen = ` + last(table+" > .prose", "") + `.innerText) && !seen.includes(` + quoted(name+"'s turn") + `)`)
	}
	sit("Finn")
	if shown := p.see(latest, "raises to"); strings.Contains(shown, "folded") {
		t.Errorf("a press was lost, so the timer folded:\n%s", shown)
	}
	p.wantPicture()
	if path := os.Getenv("SCREENSHOT"); path != "" {
		saveScreenshot(p, path)
	}
}

// saveScreenshot makes the window just tall enough for the latest message and its margins.
func saveScreenshot(p *tab, path string) {
	size := eval[[2]int64](p, "[innerWidth, innerHeight - "+scroller+".clientHeight + "+last(latest, "")+".offsetHeight + 28]")
	p.do(chromedp.EmulateViewport(size[0], size[1]))
	p.click("#line", "")
	if err := os.WriteFile(path, run(p, chromedp.CaptureScreenshot()), 0o644); err != nil {
		p.t.Fatal(err)
	}
}
