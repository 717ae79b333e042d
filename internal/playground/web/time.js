// Discord's timestamps, in the browser's language and time zone.

import { el } from "./dom.js";

const formats = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};

const day = 86400;
const units = { year: 365 * day, month: 30 * day, day, hour: 3600, minute: 60 };
const relativeFormat = new Intl.RelativeTimeFormat();

let clockAhead = 0; // milliseconds

export function setClockAhead(milliseconds) {
  clockAhead = milliseconds;
}

/** The time in the playground, whose clock can be moved on. */
export function now() {
  return new Date(Date.now() + clockAhead);
}

/** Shows a date in one of the formats above, or with style "R" as the time from now. */
export function timestamp(date, style) {
  const relative = style === "R";
  return el(
    "time",
    // A countdown would otherwise be read aloud every second.
    { datetime: date.toISOString(), title: date.toLocaleString([], formats.F), "data-relative": relative, "aria-live": "off" },
    relative ? fromNow(date) : date.toLocaleString([], formats[style]),
  );
}

function fromNow(date) {
  const seconds = Math.round((date - now()) / 1000);
  const [unit, size] = Object.entries(units).find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return relativeFormat.format(Math.round(seconds / size), unit);
}

export function keepTimestampsTicking() {
  setInterval(() => {
    for (const time of document.querySelectorAll("time[data-relative]")) {
      const text = fromNow(new Date(time.dateTime));
      if (time.textContent !== text) time.textContent = text;
    }
  }, 250);
}
