package playground_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/saloon/saloon/internal/playground"
)

const latest = ".message:last-child"

// TestEveryGame plays the real bot as a newcomer would. It reads little of the
// wording, which the games' transcripts hold.
func TestEveryGame(t *testing.T) {
	needBrowser(t)
	freshHome(t)
	url, stop := openSaloon(t, "playground", "--no-browser", "--addr", ":0")
	p := openTab(t, url, 1000, 796)

	p.keys("/sevens bet amount:50" + kb.Enter)
	p.see(latest, "final score was")
	p.wantPicture()
	if chips := bankroll(p); chips != "950 chips" && chips != "1,050 chips" {
		t.Errorf("a bet of 50 from 1,000 leaves %s", chips)
	}
	playPoker(p)

	giveByHints(p)

	p.ask("/western hero:@ann villain:@bob")
	if film := p.see(latest, "Bob"); strings.Contains(film, "**") {
		t.Errorf("the western of Ann and Bob reads:\n%s", film)
	}
	p.ask("/island run size:32")
	p.see(latest, "species")
	p.wantPicture()

	p.ask("/sevens table")
	p.see(latest+" .prose time", "in ")
	bob := openTab(t, url+"/?player=bob", 320, 568)
	bob.click(".button", "Join")
	bob.see("dialog input", "")
	bob.keys("20" + kb.Enter)
	p.see(latest, "Bob")

	// The widest pay table needs neither wrapping nor scrolling.
	bob.ask("/poker paytable game:double-double-bonus-9-6")
	bob.until(`(window.seen = ` + last(latest+" pre", "") + `) && seen.scrollWidth <= seen.clientWidth`)
	bob.wantNoOverflow()

	before := bankroll(p)
	if log := stop(); log != "" {
		t.Errorf("the bot logged:\n%s", log)
	}
	p.see("#status", "stopped")
	openSaloon(t, "playground", "--no-browser", "--addr", strings.TrimPrefix(url, "http://"))
	p.until(`document.getElementById("status").hidden`)
	if after := bankroll(p); after != before {
		t.Errorf("%s before a restart, and %s after it", before, after)
	}
	p.do(chromedp.Reload())
	eval[bool](p, "window.faults = []; true")
	p.click(".message:has(.row > :nth-child(5)) .button", "Draw")
	p.until(`![...document.querySelectorAll(".button")].some((b) => b.textContent === "Draw")`)
}

func TestExamplesAreCommands(t *testing.T) {
	freshHome(t)
	url, _ := openSaloon(t, "playground", "--no-browser", "--addr", ":0")
	var room struct{ Examples []playground.Example }
	if err := json.Unmarshal([]byte(request(t, url+"/api/room", "").body), &room); err != nil || len(room.Examples) == 0 {
		t.Fatalf("the examples are %v, %v", room.Examples, err)
	}
	for _, example := range room.Examples {
		if got := request(t, url+"/api/ann/saloon/run", `{"line":`+quoted(example.Line)+`}`); got.status != 200 {
			t.Errorf("%s got %+v", example.Line, got)
		}
	}
}

func bankroll(p *tab) string {
	p.t.Helper()
	p.ask("/bankroll")
	return regexp.MustCompile(`[\d,]+ chips`).FindString(p.see(latest, "chips"))
}

func giveByHints(p *tab) {
	p.keys("/give ")
	p.see("#hints li", "player")
	p.keys(kb.Tab)
	p.click("#hints li", "Bob")
	p.keys("5" + kb.Enter)
	p.see(latest, "gives Bob 5 chips")
}

func playPoker(p *tab) {
	p.ask("/poker deal")
	const cardButtons = latest + " .row:has(> :nth-child(5))"
	dealt := strings.Fields(p.see(cardButtons, ""))
	held := twoToHold(dealt)
	for _, i := range held {
		p.click(cardButtons+" .button", dealt[i])
		p.see(cardButtons+" .success", dealt[i])
	}
	p.wantPicture()
	p.click(".button", "Draw")
	p.see(latest+" .button", "Deal again")
	for _, i := range held {
		p.see(latest+" .prose", dealt[i])
	}
	p.click(".button", "Deal again")
	p.see(latest+" .button", "Draw")
	p.until(`document.activeElement.matches("` + latest + ` .button")`)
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
