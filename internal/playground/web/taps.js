// Discord takes a few tenths of a second to redraw a message, so the second tap of a double tap
// lands on the old button. Here it would land on whatever has come to lie there. So for about that
// long the page ignores taps on the spot that was tapped, and on a control that has just appeared.

const instant = 400; // milliseconds

const timers = new WeakMap();
let tapped; // the bounds of what was tapped an instant ago
let forget;

/** Has a control ignore taps for an instant. */
export function pause(control) {
  clearTimeout(timers.get(control));
  control.toggleAttribute("data-paused", true);
  timers.set(control, setTimeout(() => control.removeAttribute("data-paused"), instant));
}

export function isPaused(control) {
  return control.hasAttribute("data-paused");
}

/** Whether a tap at this point would be the second of a double tap. */
export function repeatsTap(x, y) {
  return Boolean(tapped) && x >= tapped.left && x <= tapped.right && y >= tapped.top && y <= tapped.bottom;
}

/** Stops the second tap of every double tap before anything on the page hears of it. */
export function ignoreDoubleTaps() {
  const listener = (event) => {
    if (event.detail === 0) return; // a key made this click
    if (repeatsTap(event.clientX, event.clientY)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const target = event.target.closest("button, a, [role=option], .lightbox, #shade");
    if (!target) return;
    tapped = target.getBoundingClientRect();
    clearTimeout(forget);
    forget = setTimeout(() => (tapped = undefined), instant);
  };
  addEventListener("click", listener, { capture: true });
}
