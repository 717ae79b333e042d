package playground_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const latest = ".message:last-child"

// TestEveryGame plays the real bot as a newcomer would. The environment
// variable SCREENSHOT names a file for a picture of the poker hand.
func TestEveryGame(t *testing.T) {
	needBrowser(t)
	freshHome(t)
	url, stop := openSaloon(t, "playground", "--no-browser", "--addr", ":0")
	p := openTab(t, url, 1000, 796)

	p.keys("/sevens bet amount:50" + kb.Enter)
	bet := p.see(latest, "Your final score was")
	if !regexp.MustCompile(`Bankroll: (950|1,050) chips`).MatchString(bet) {
		t.Errorf("a bet of 50 from 1,000 reads:\n%s", bet)
	}
	p.wantPicture()

	p.click("#tries .item", "poker hand")
	const cardButtons = latest + " .row:has(> :nth-child(5))"
	dealt := strings.Fields(p.see(cardButtons, ""))
	held := twoToHold(dealt)
	for _, i := range held {
		p.click(cardButtons+" .button", dealt[i])
		p.see(cardButtons+" .success", dealt[i])
	}
	p.wantPicture()
	saveScreenshot(p)
	p.click(".button", "Draw")
	p.see(latest+" .button", "Deal again")
	final := strings.Fields(p.see(latest+" .embed .prose strong:first-child", ""))
	for i := range dealt {
		if len(final) != 5 || (final[i] == dealt[i]) != slices.Contains(held, i) {
			t.Fatalf("held positions %v of %q and drew to %q", held, dealt, final)
		}
	}

	p.click("#tries .item", "western")
	if film := p.see(latest, "Fadeout"); len(film) < 1000 || !strings.Contains(film, "Bob") || strings.Contains(film, "**") {
		t.Errorf("the western of Ann and Bob reads:\n%s", film)
	}

	p.click("#tries .item", "island")
	p.see(latest+" .title", "species among")
	if alt := p.wantPicture(); !strings.Contains(alt, "species") {
		t.Errorf("the island's alt text is %q", alt)
	}

	p.click("#tries .item", "what to hold")
	p.see(latest, "Q♦ J♥")

	p.click("#tries .item", "table")
	p.see(latest+" .prose time", "in ")
	bob := openTab(t, url+"/?player=bob", 390, 780)
	bob.click(".button", "Join")
	bob.see("dialog input", "")
	bob.keys("20" + kb.Enter)
	p.see(latest, "Seats: 1 of")
	bob.wantNoOverflow()

	p.ask("/bankroll")
	before := p.see(latest+" .embed", "chips")
	if log := stop(); log != "" {
		t.Errorf("the bot logged:\n%s", log)
	}
	p.see("#status", "stopped")
	openSaloon(t, "playground", "--no-browser", "--addr", strings.TrimPrefix(url, "http://"))
	p.until(`document.getElementById("status").hidden && !document.querySelector(".message")`)
	p.ask("/bankroll")
	if after := p.see(latest+" .embed", "chips"); after != before {
		t.Errorf("before a restart:\n%s\nafter it:\n%s", before, after)
	}
}

// twoToHold returns the positions of a pair, or else of the first two cards.
func twoToHold(cards []string) []int {
	for i := range cards {
		for j := range i {
			if cards[i][0] == cards[j][0] {
				return []int{j, i}
			}
		}
	}
	return []int{0, 1}
}

func saveScreenshot(p *tab) {
	path := os.Getenv("SCREENSHOT")
	if path == "" {
		return
	}
	// The window is made just tall enough for the one message and its margins.
	size := eval[[2]int64](p, "[innerWidth, innerHeight - "+scroller+".clientHeight + "+last(latest, "")+".offsetHeight + 28]")
	p.do(chromedp.EmulateViewport(size[0], size[1]))
	p.click("#line", "")
	if err := os.WriteFile(path, run(p, chromedp.CaptureScreenshot()), 0o644); err != nil {
		p.t.Fatal(err)
	}
}
