package playground_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// TestBothWidths runs each test on a desktop and on the narrowest phone.
func TestBothWidths(t *testing.T) {
	t.Parallel()
	needBrowser(t)
	for name, test := range map[string]func(*testing.T, visit){
		"long answers":     testLongAnswers,
		"sizes":            testSizes,
		"lists":            testListsStartAtTheTop,
		"focus":            testFocus,
		"seats":            testSeats,
		"restart":          testRestart,
		"double taps":      testDoubleTaps,
		"friends":          testFriends,
		"more double taps": testDoubleTapsOutsideMessages,
		"forms":            testAFormStaysWithItsSeat,
		"clock":            testClock,
		"tall games":       testTallGames,
	} {
		for _, size := range [][2]int64{{1100, 700}, {320, 568}} {
			t.Run(fmt.Sprintf("%s at %d", name, size[0]), func(t *testing.T) {
				t.Parallel()
				d := openDiner(t)
				test(t, visit{openTab(t, d.url, size[0], size[1]), d})
			})
		}
	}
}

// topOfLatest is how far below the top of the view the last message starts.
const topOfLatest = `(document.querySelector("` + latest + `")?.getBoundingClientRect().top - ` + scroller + `.getBoundingClientRect().top)`

func testLongAnswers(_ *testing.T, v visit) {
	screen := eval[int](v.tab, scroller+".clientHeight") / 22 // in lines
	for _, lines := range []int{screen, 3 * screen} {
		v.ask("/say text:" + strings.Repeat("long¶", lines))
		v.until("Math.abs" + topOfLatest + " < 2")
	}
	v.keys(kb.PageUp)
	v.until(topOfLatest + " > 300")
	v.keys(kb.PageDown + kb.PageDown)
	v.until(topOfLatest + " < -300")

	// Another player takes up the place where it was being read.
	top := eval[float64](v.tab, topOfLatest)
	v.click("#seats .item", "Bob")
	v.see("#me", "Bob")
	v.until(fmt.Sprintf("Math.abs(%s - %f) < 2", topOfLatest, top))
}

// buttonsInView is whether the last message's last button can be seen whole.
const buttonsInView = `[...document.querySelectorAll("` + latest + ` .button")].at(-1).getBoundingClientRect().bottom <= ` + scroller + `.getBoundingClientRect().bottom`

func testTallGames(_ *testing.T, v visit) {
	screen := eval[int](v.tab, scroller+".clientHeight") / 22 // in lines
	for _, lines := range []int{screen / 2, screen} {
		v.ask(fmt.Sprintf("/tower size:%d", lines))
		v.until(buttonsInView)
		v.click(".button", "Taller")
		v.see(latest+":has(.edited)", "")
		v.until(buttonsInView)
	}
	// A page that is picked from a menu is read from its start, as is a page of a story.
	v.click(".select .control", "Turn to")
	v.click("[role=option]", "Next page")
	v.until("Math.abs" + topOfLatest + " < 2")
	v.ask(fmt.Sprintf("/tower size:%d", 3*screen))
	v.until("Math.abs" + topOfLatest + " < 2")
	v.click(".button", "Taller")
	v.see(latest+":has(.edited)", "")
	v.until("Math.abs" + topOfLatest + " < 2")
}

func testSizes(t *testing.T, v visit) {
	for columns, fits := range map[int]bool{35: true, 42: true, 120: false} {
		v.ask(fmt.Sprintf("/table size:%d", columns))
		for _, block := range eval[[]struct{ Lines, Letters, Hidden float64 }](v.tab, `[...document.querySelectorAll("`+latest+` pre")].map((e) => ({
			lines: Math.round((e.clientHeight - 16) / parseFloat(getComputedStyle(e).lineHeight)),
			letters: parseFloat(getComputedStyle(e).fontSize), hidden: e.scrollWidth - e.clientWidth}))`) {
			if block.Lines != 3 || block.Letters < 10 || fits && block.Hidden > 0 {
				t.Errorf("a table of 3 lines and %d columns shows as %+v", columns, block)
			}
		}
	}

	room := eval[float64](v.tab, `Math.min(400, innerWidth - 16, `+scroller+`.clientWidth - 16)`)
	for size, want := range map[string][2]float64{"800x400": {room, room / 2}, "600x900": {200, 300}, "120x60": {120, 60}} {
		v.ask("/film size:" + size)
		v.wantPicture()
		if got := eval[[2]float64](v.tab, "(({width, height}) => [width, height])(seen.getBoundingClientRect())"); got != want {
			t.Errorf("a picture of %s shows as %v, want %v", size, got, want)
		}
	}

	v.ask("/grid")
	if rows := eval[int](v.tab, `new Set([...document.querySelectorAll("`+latest+` .button")].map((e) => e.offsetTop)).size`); rows != 5 {
		t.Errorf("25 buttons take %d rows", rows)
	}
	v.ask("/whisper")
	v.ask("/deal")
	v.click(".button", "My hand")
	v.see(".private .button", "Draw")
	v.ask("/count")
	v.wantNoOverflow()
	for _, open := range []func(){
		func() { v.keys("/"); v.see("#hints li", "/order") },
		func() { v.click("#seats .item", "Bob"); v.click(".select .control", "Jump") },
		func() { v.keys(kb.Escape); v.click(".button", "Set"); v.see("dialog", "Number") },
		func() { v.keys(kb.Escape); v.openSidebar() },
	} {
		open()
		if small := eval[[]string](v.tab, `[...document.querySelectorAll("a, button, input, [role=option]")]
			.filter((e) => e.checkVisibility({visibilityProperty: true}) && Math.min(e.offsetWidth, e.offsetHeight) < 44)
			.map((e) => e.outerHTML)`); len(small) > 0 {
			t.Errorf("under 44 px: %q", small)
		}
	}
}

// openSidebar opens the drawer, on a screen that has one.
func (p *tab) openSidebar() {
	p.t.Helper()
	if eval[bool](p, "Boolean("+last("#drawer", "")+")") {
		p.click("#drawer", "")
	}
	p.see("#players", "Ann")
}

func testListsStartAtTheTop(t *testing.T, v visit) {
	const hints = `document.getElementById("hints")`
	v.keys("/")
	v.see("#hints li", "/order pie")
	v.until("(" + hints + ".scrollTop = 9999, " + hints + ".scrollTop > 0)")
	v.click("#hints strong", "/wide")
	v.see("#hints strong", "option00")
	if top := eval[float64](v.tab, hints+".scrollTop"); top != 0 {
		t.Errorf("the list of options opens scrolled by %v", top)
	}
}

func testFocus(_ *testing.T, v visit) {
	v.ask("/deal")
	v.click(".button", "Draw")
	v.wantFocus("Deal again")
	v.enter()
	v.wantFocus("Draw")

	// It follows a button's answer to a new message, and stays there as that is edited.
	v.keys(kb.Tab)
	v.enter()
	v.until(`document.activeElement.matches(".private .button")`)
	v.enter()
	v.see(".private:has(.edited) .success", "10♠")
	v.wantFocus("10♠")
}

func testSeats(_ *testing.T, v visit) {
	v.ask("/whisper")
	for _, name := range []string{"Finn", "Bob"} {
		v.click("#seats .item", name)
		v.see("#me", name)
	}
	v.until(`!document.querySelector(".private")`)
	for _, name := range []string{"Finn", "Ann"} {
		eval[bool](v.tab, "history.back(); true")
		v.see("#me", name)
	}
	v.see(".private", "A secret")
	eval[bool](v.tab, "history.forward(); true")
	v.see("#me", "Finn")
}

func testRestart(t *testing.T, v visit) {
	v.ask("/count")
	v.stop()
	v.see("#status", "Saloon has stopped")
	v.click(".button", "Up")
	v.see(".failure", "Saloon is not running")
	v.send("/count")
	v.see("#complaint", "Saloon is not running")
	v.serve(t, strings.TrimPrefix(v.url, "http://"))
	v.until(`!/not running|stopped/.test(document.body.innerText)`)
}
