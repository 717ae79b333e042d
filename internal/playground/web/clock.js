// The control that moves the clock on, so that nobody waits for a dawn or a timer.

import { byId, say } from "./dom.js";
import { now, setClockAhead } from "./time.js";

export class Clock {
  #seat;

  constructor() {
    for (const button of byId("skips").querySelectorAll("button")) {
      button.addEventListener("click", () => this.#skip(button.dataset.step));
    }
    setInterval(() => this.#show(), 1000);
  }

  open(seat) {
    this.#seat = seat;
  }

  /** Follows the server's clock, which is this many milliseconds ahead of the machine's. */
  update(ahead) {
    setClockAhead(ahead);
    this.#show();
  }

  #show() {
    const format = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
    byId("now").textContent = now().toLocaleString([], format);
  }

  async #skip(step) {
    say(byId("complaint"), "");
    try {
      await this.#seat.post("skip", { step });
    } catch (error) {
      say(byId("complaint"), error.message);
    }
  }
}
