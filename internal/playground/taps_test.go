package playground_test

import (
	"fmt"
	"testing"

	"github.com/saloon/saloon/internal/standin"
)

// tapAfterRedraw has the page tap a button some milliseconds after the log next changes to show a text.
func (p *tab) tapAfterRedraw(text, label string, delay int) {
	p.t.Helper()
	eval[bool](p, fmt.Sprintf(`window.tapped = false;
		new MutationObserver((_, observer) => {
			if (!%s) return;
			observer.disconnect();
			setTimeout(() => { %s.click(); tapped = true; }, %d);
		}).observe(document.getElementById("log"), {childList: true, subtree: true}); true`,
		last(".message", text), last(".button", label), delay))
}

func testDoubleTaps(t *testing.T, v visit) {
	wantMoves := func(want int64, after string) {
		t.Helper()
		v.until(`tapped && !document.querySelector("[aria-busy]")`)
		if got := v.moves.Swap(0); got != want {
			t.Errorf("%d moves after %s, want %d", got, after, want)
		}
	}
	v.ask("/deal")
	v.tapAfterRedraw("Drawn", "Deal again", 80)
	v.click(".button", "Draw")
	wantMoves(1, "a double tap on Draw")
	v.tapAfterRedraw("Holding", "Draw", 300)
	v.click(".button", "Deal again")
	wantMoves(1, "a slow double tap on Deal again")
	v.tapAfterRedraw("Holding J♥", "J♥", 80)
	v.click(".button", "J♥")
	wantMoves(1, "a double tap on a button that keeps its label")
	v.tapAfterRedraw("Holding J♥Q♣", "K♠", 80)
	v.click(".button", "Q♣")
	wantMoves(2, "quick taps on two cards")
	v.tapAfterRedraw("Only you", "Draw", 80)
	v.click(".button", "My hand")
	wantMoves(1, "a double tap that opens a new message")
}

func testFriends(t *testing.T, v visit) {
	v.ask("/match")
	v.see(".prose h4", "Round 2 of 3")
	v.see(".prose small", "Latest: nobody")
	v.until(`(window.ticks ??= new Set()).add(` + last(".prose time", "second") + `.textContent).size >= 3`)

	bobPresses := func(label string) {
		t.Helper()
		bob := v.discord.Join(standin.NewPerson("bob"), standin.Channel(standin.HomeGuild, "saloon"))
		if _, err := bob.Press(bob.Messages()[0], label); err != nil {
			t.Fatal(err)
		}
	}
	// A friend's move neither closes a menu nor swallows a tap.
	v.click(".select .control", "Pick a site")
	bobPresses("A1")
	v.see(".prose small", "A1")
	v.click("[role=option]", "Site 24")
	v.see(".prose small", "Ann24")
	v.tapAfterRedraw("obA2", "A3", 0)
	bobPresses("A2")
	v.see(".prose small", "AnnA3")
	v.wantNoOverflow()
}

// doubleTap taps an element, and a moment later whatever has come to lie under the finger.
func (p *tab) doubleTap(selector, text string) {
	p.t.Helper()
	p.aim(selector, text)
	eval[bool](p, `(async () => {
		const [clientX, clientY] = point;
		for (const detail of [1, 2]) {
			document.elementFromPoint(clientX, clientY).dispatchEvent(new MouseEvent("click", {clientX, clientY, detail, bubbles: true, cancelable: true}));
			await new Promise((resolve) => setTimeout(resolve, 200));
		}
		return true;
	})()`)
}

func testDoubleTapsOutsideMessages(t *testing.T, v visit) {
	eval[bool](v.tab, `window.heard = 0; document.addEventListener("click", () => heard++); true`)
	for _, step := range []struct{ selector, label, then string }{
		{".example", "Count up", ".message"},
		{".button", "Set", "dialog[open]"},
		{"dialog .button", "Submit", ".edited"},
		{".button", "Set", "dialog[open]"},
		{"dialog .button", "Cancel", "body:not(:has(dialog))"},
		{".select .control", "Jump", ".select [role=option]"},
		{"[role=option]", "Ten", ".select [aria-expanded=false]"},
	} {
		v.doubleTap(step.selector, step.label)
		v.see(step.then, "")
		if heard := eval[int](v.tab, "[heard, heard = 0][0]"); heard != 1 {
			t.Errorf("the page heard %d taps on %s, want 1", heard, step.label)
		}
	}
	if n := v.count(".message"); n != 1 {
		t.Errorf("%d messages, want 1", n)
	}
}

func testAFormStaysWithItsSeat(t *testing.T, v visit) {
	v.ask("/count")
	v.click("#seats .item", "Bob")
	v.click(".button", "Set")
	v.see("dialog", "Number")
	eval[bool](v.tab, "history.back(); true")
	v.see("#me", "Ann")
	if n := v.count("dialog[open]"); n != 0 {
		t.Error("Bob's form is open in Ann's seat")
	}
}
