package playground_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/saloon/saloon/internal/standin"
)

// patience bounds each step. It is long because the machine may be busy.
const patience = time.Minute

// A tab drives one page with real mouse and key events.
type tab struct {
	t   *testing.T
	ctx context.Context
}

// pauseScript holds the page's timers against double taps until endPauses runs them out.
// So no test sits through one, and a busy machine cannot end one before a second tap.
const pauseScript = `(() => {
	const pauses = new Map(), set = setTimeout, clear = clearTimeout;
	window.clearTimeout = (id) => { pauses.delete(id); clear(id); };
	window.setTimeout = (run, delay) => {
		if (delay !== 400) return set(run, delay);
		const id = set(() => {});
		pauses.set(id, run);
		return id;
	};
	window.endPauses = () => pauses.forEach((run, id) => { clearTimeout(id); run(); });
	return true;
})()`

// openTab loads the page, and fails the test at its end if a script threw or
// the page broke its own content policy.
func openTab(t *testing.T, url string, width, height int64) *tab {
	t.Helper()
	p := &tab{t: t, ctx: borrowWindow(t)}
	p.do(chromedp.EmulateViewport(width, height), chromedp.Navigate(url))
	p.see("#me", "")
	p.until(`document.getElementById("line").placeholder !== ""`)
	eval[bool](p, `window.faults = [];
		addEventListener("error", (e) => faults.push(e.message));
		addEventListener("unhandledrejection", (e) => faults.push(String(e.reason)));
		addEventListener("securitypolicyviolation", (e) => faults.push(e.violatedDirective)); true`)
	eval[bool](p, pauseScript)
	t.Cleanup(func() {
		if faults := eval[[]string](p, "faults"); len(faults) > 0 {
			t.Errorf("the page had faults: %q", faults)
		}
		eval[bool](p, "window.WebSocket = class {}; true") // or it would go on calling a port that another test may get
	})
	return p
}

func run[T any](p *tab, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.t.Fatal(err)
	}
	return result
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	run(p, chromedp.Steps(steps...))
}

func eval[T any](p *tab, script string) T {
	p.t.Helper()
	return run(p, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

func quoted(text string) string {
	data, _ := json.Marshal(text) // any string can be marshalled
	return string(data)
}

// until waits for an expression to be true.
func (p *tab) until(condition string) {
	p.t.Helper()
	if !eval[bool](p, fmt.Sprintf(`(async () => {
		for (const deadline = Date.now() + %d; !(%s); await new Promise((resolve) => setTimeout(resolve, 16))) {
			if (Date.now() > deadline) return false;
		}
		return true;
	})()`, (patience*3/4).Milliseconds(), condition)) {
		p.t.Fatalf("never true: %s\nThe page reads:\n%s", condition, eval[string](p, `document.querySelector("main").innerText`))
	}
}

// last is the expression for the last visible element that matches a selector and has the text.
func last(selector, text string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%s)].findLast((e) =>
		e.checkVisibility({visibilityProperty: true}) && e.textContent.replaceAll("\ufe0e", "").includes(%s))`, quoted(selector), quoted(standin.Readable(text)))
}

// see waits for an element with the text, and returns all that it reads.
func (p *tab) see(selector, text string) string {
	p.t.Helper()
	p.until("window.seen = " + last(selector, text))
	return eval[string](p, "seen.innerText")
}

func (p *tab) count(selector string) int {
	p.t.Helper()
	return eval[int](p, fmt.Sprintf("document.querySelectorAll(%s).length", quoted(selector)))
}

// aim sets the page's variable point to the middle of an element, once that is in view, at rest, not covered and ready for a tap.
func (p *tab) aim(selector, text string) {
	p.t.Helper()
	p.until(`await (async () => {
		const { repeatsTap } = await import(new URL("taps.js", location));
		window.endPauses?.();
		const e = ` + last(selector, text) + `;
		if (!e || e.matches("[data-paused], [aria-busy]")) return false;
		e.scrollIntoView({block: "nearest"});
		const box = e.getBoundingClientRect(), before = String(window.point);
		window.point = [box.x + box.width / 2, box.y + box.height / 2];
		return String(point) === before && !repeatsTap(...point) && e.contains(document.elementFromPoint(...point));
	})()`)
}

func (p *tab) click(selector, text string) {
	p.t.Helper()
	p.aim(selector, text)
	point := eval[[2]float64](p, "point")
	p.do(chromedp.MouseClickXY(point[0], point[1]))
}

func (p *tab) keys(keys string) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(keys))
}

// enter presses the control that has the focus, once that is ready for it.
func (p *tab) enter() {
	p.t.Helper()
	p.until(`window.endPauses?.(), !document.activeElement.matches("[data-paused], [aria-busy]")`)
	p.keys(kb.Enter)
}

func (p *tab) shiftTab() {
	p.t.Helper()
	p.do(chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(chromedp.ModifierShift)))
}

// send pastes a whole line into the composer and presses Enter.
func (p *tab) send(line string) {
	p.t.Helper()
	eval[bool](p, `document.getElementById("line").select(); document.getElementById("line").focus();
		document.execCommand("insertText", false, `+quoted(line)+`)`)
	p.keys(kb.Enter)
}

// ask sends a line and waits for the new message to finish thinking.
func (p *tab) ask(line string) {
	p.t.Helper()
	before := p.count(".message")
	p.send(line)
	p.until(fmt.Sprintf(`document.querySelectorAll(".message:not(:has(.thinking))").length > %d`, before))
}

func (p *tab) wantLine(line string) {
	p.t.Helper()
	p.until(`document.getElementById("line").value === ` + quoted(line))
}

func (p *tab) wantFocus(text string) {
	p.t.Helper()
	p.until(`document.activeElement.textContent.replaceAll("\ufe0e", "") === ` + quoted(standin.Readable(text)))
}

// wantPicture waits until the last message shows a loaded picture, and returns its alt text.
func (p *tab) wantPicture() string {
	p.t.Helper()
	p.until(`(window.seen = ` + last(".message:last-child .picture img", "") + `)?.naturalWidth > 0`)
	return eval[string](p, "seen.alt")
}

// wantNoOverflow checks that nothing in the channel sticks out of the window sideways.
func (p *tab) wantNoOverflow() {
	p.t.Helper()
	wide := eval[[]string](p, `[...document.querySelectorAll("main *")]
		.filter((e) => e.getBoundingClientRect().right > innerWidth).map((e) => e.tagName + "." + e.className)`)
	if len(wide) > 0 {
		p.t.Errorf("too wide: %s", strings.Join(wide, ", "))
	}
}
