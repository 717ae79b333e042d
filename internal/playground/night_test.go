package playground_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// TestGameNight plays a night in four windows, one of them a phone's, and saves a picture of
// the rush in the file that SCREENSHOT names. It waits out real timers, so it runs only for that.
func TestGameNight(t *testing.T) {
	path := os.Getenv("SCREENSHOT")
	if path == "" {
		t.Skip("SCREENSHOT is not set")
	}
	needBrowser(t)
	freshHome(t)
	url, _ := openSaloon(t, "playground", "--no-browser", "--addr", ":0")
	ann, phone := openTab(t, url, 1000, 796), openTab(t, url+"/?player=bob", 360, 740)
	all := []*tab{ann, phone, openTab(t, url+"/?player=cass", 600, 700), openTab(t, url+"/?player=eve", 600, 700)}
	press := func(tabs []*tab, shown, label string) {
		for _, p := range tabs {
			p.see(".message", shown)
			p.click(".button", label)
		}
	}

	ann.keys("/night ante:50" + kb.Enter)
	press(all[1:], "Game night", "Join")
	press(all[:1], "Seats: 4", "Start")
	for planting, sites := range []string{"ABDC", "BAAC", "CADB"} {
		for i, p := range all {
			p.see(latest, fmt.Sprintf("planting %d of", planting+1))
			if planting == 1 && i == 2 {
				ann.see(latest, "Chosen: Ann and Bob")
				ann.wantPicture()
				saveScreenshot(ann, path)
			}
			p.click(".select .control", "Plant")
			p.click("[role=option]", sites[i:i+1]+" · ") // that site, or a later one that steals from it
		}
	}
	phone.see(latest, "Next: Poker duel")
	phone.wantNoOverflow()
	press(all, "Next: Poker duel", "Ready")
	press(all, "Hand 1 of 5", "My hand")
	for range 5 {
		for i, p := range all {
			p.see(latest, "Tap the cards")
			p.click(fmt.Sprintf("%s .row:has(> :nth-child(5)) > :nth-child(%d)", latest, i+1), "")
			p.click(latest+" .button", "Draw")
		}
	}
	phone.see(".message", "Next: Standoff")
	press(all, "Next: Standoff", "Ready")
	for leg := range 3 {
		press(all, fmt.Sprintf("Leg %d of 3:", leg+1), "Bank")
	}
	phone.see(".button", "Roll the film")
	press(all[1:2], "the pot of 200 chips", "Roll the film")
	phone.see(latest, "Act 1")
	phone.wantNoOverflow()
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
