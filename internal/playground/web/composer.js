import { byId, say } from "./dom.js";
import { Hints } from "./hints.js";
import { interact } from "./modal.js";
import { placeName } from "./room.js";

/** The box in which commands are typed. */
export class Composer {
  #input = byId("line");
  #complaint = byId("complaint");
  #hints = new Hints(this.#input, (line) => this.#fill(line));
  #seat;
  #hinted = Promise.resolve(); // settles when the hints match the line
  #asked = 0; // counts requests for hints, so that a late answer is ignored
  #history = [];
  #recalled = 0; // how far back in the history the line is

  constructor() {
    this.#input.addEventListener("input", () => {
      this.#recalled = 0;
      this.#changed();
    });
    this.#input.addEventListener("keydown", (event) => this.#key(event));
    this.#input.addEventListener("blur", () => this.#closeHints());
    byId("composer").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#enter();
    });
    byId("send").addEventListener("click", () => this.#send());
    byId("slash").addEventListener("click", () => this.#fill(this.#input.value || "/"));
    document.addEventListener("keydown", (event) => {
      if (event.key === "/" && !event.target.closest("input, dialog")) this.#input.focus();
    });
  }

  open(seat) {
    this.#seat = seat;
    this.#input.placeholder = `${seat.player.nick} in ${placeName(seat.place)}: type /`;
    say(this.#complaint, "");
    this.#closeHints();
  }

  /** Runs a line. One that fails is put in the box to be mended, unless the box is in use. */
  async run(line) {
    say(this.#complaint, "");
    if (this.#history.at(-1) !== line) this.#history.push(line);
    try {
      if (!line.startsWith("/")) throw new Error("The bot hears only commands. Type / to see them.");
      await interact(this.#seat, "run", { line });
    } catch (error) {
      this.#input.value ||= line;
      say(this.#complaint, error.message);
    }
  }

  #send() {
    const line = this.#input.value.trim();
    if (!line) return;
    this.#set("");
    this.#recalled = 0;
    this.run(line);
  }

  /** Sets the line without offering hints. */
  #set(line) {
    this.#input.value = line;
    this.#asked++;
    this.#hints.show({});
  }

  #fill(line) {
    this.#input.value = line;
    this.#input.focus();
    this.#input.scrollLeft = this.#input.scrollWidth;
    this.#changed();
  }

  #changed() {
    say(this.#complaint, "");
    const { value: line, selectionEnd } = this.#input;
    const mine = ++this.#asked;
    this.#hinted = this.#seat
      .post("hints", { line })
      .catch(() => ({})) // running the line will say what is wrong
      .then((hints) => {
        // Hints continue the line, so they are no use in the middle of it.
        if (mine === this.#asked) this.#hints.show(selectionEnd === line.length ? hints : { ...hints, items: [] });
      });
  }

  #closeHints() {
    this.#asked++;
    this.#hints.close();
  }

  async #key(event) {
    if (event.isComposing || event.shiftKey) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") {
      if (this.#hints.isOpen) this.#closeHints();
      else this.#set("");
    } else if (step) {
      event.preventDefault();
      if (this.#hints.isOpen) this.#hints.move(step);
      else this.#recall(-step);
    } else if (event.key === "Tab" && this.#hints.isOpen) {
      event.preventDefault();
      await this.#hinted;
      if (this.#hints.isOpen) this.#hints.take();
    }
  }

  async #enter() {
    await this.#hinted;
    if (this.#hints.hasActive) this.#hints.take();
    else this.#send();
  }

  /** Steps through earlier lines, but never over one that is being written. */
  #recall(step) {
    if (this.#recalled === 0 && this.#input.value) return;
    this.#recalled = Math.min(Math.max(this.#recalled + step, 0), this.#history.length);
    this.#set(this.#recalled > 0 ? this.#history.at(-this.#recalled) : "");
  }
}
