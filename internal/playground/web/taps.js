// Discord takes a few tenths of a second to redraw a message, so the second tap of a double tap
// lands on the old button. Here it would land on the new one, so a control that has just
// appeared, or has just been pressed, ignores taps for about that long.

const instant = 400; // milliseconds

const timers = new WeakMap();

/** Has a control ignore taps for an instant. */
export function pause(control) {
  clearTimeout(timers.get(control));
  control.toggleAttribute("data-paused", true);
  timers.set(control, setTimeout(() => control.removeAttribute("data-paused"), instant));
}

export function isPaused(control) {
  return control.hasAttribute("data-paused");
}
