import { byId, el } from "./dom.js";

/** The menu and the line of usage above the composer. The server says what goes in them. */
export class Hints {
  #popup = byId("popup");
  #list = byId("hints");
  #usage = byId("usage");
  #input;
  #onTake;
  #items = [];
  #active = -1;

  /** onTake gets the line as it is with a hint taken. */
  constructor(input, onTake) {
    this.#input = input;
    this.#onTake = onTake;
    this.#popup.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus in the input
  }

  get isOpen() {
    return this.#items.length > 0;
  }

  get hasActive() {
    return this.#active >= 0;
  }

  show({ command, options = [], about, title, items = [], needed }) {
    this.#usage.hidden = !command;
    this.#usage.replaceChildren(el("strong", {}, command), ...options.map(chip), el("span.about", {}, about));
    byId("popup-title").textContent = title ?? "";
    this.#list.replaceChildren(...items.map((item, i) => this.#row(item, i)));
    this.#open(items, needed ? 0 : -1);
    this.#list.scrollTop = 0;
  }

  close() {
    this.#open([], -1);
  }

  /** Moves the highlight, going round at the ends. */
  move(step) {
    const from = this.hasActive || step > 0 ? this.#active : 0;
    this.#highlight((from + step + this.#items.length) % this.#items.length);
  }

  /** Takes the highlighted hint, or else the first. */
  take() {
    this.#onTake(this.#items[Math.max(0, this.#active)].line);
  }

  #open(items, active) {
    this.#items = items;
    this.#popup.hidden = !this.isOpen;
    this.#input.ariaExpanded = String(this.isOpen);
    this.#highlight(this.isOpen ? active : -1);
  }

  #highlight(index) {
    this.#active = index;
    [...this.#list.children].forEach((row, i) => (row.ariaSelected = String(i === index)));
    if (index < 0) return this.#input.removeAttribute("aria-activedescendant");
    this.#input.setAttribute("aria-activedescendant", `hint-${index}`);
    this.#list.children[index].scrollIntoView({ block: "nearest" });
  }

  #row({ label, about, options = [], line }, index) {
    return el(
      "li",
      { id: `hint-${index}`, role: "option", onclick: () => this.#onTake(line) },
      el("strong", {}, label),
      options.map(chip),
      about && el("span.about", {}, about),
    );
  }
}

function chip({ name, required, given, active }) {
  return el("span.chip", { "data-required": required, "data-given": given, "data-active": active }, name);
}
