import { byId } from "./dom.js";
import { messageElement } from "./message.js";

/** The list of messages: keeps it in step with the feed without losing the reader's place. */
export class Log {
  #list = byId("log");
  #scroller = byId("scroller");
  #newer = byId("newer");
  #shown = new Map(); // elements by message id
  #seat;
  #pending = Promise.resolve();
  #following = false; // whether the view stays at the end as it grows
  #fresh = true; // until the first update for a seat

  constructor() {
    let lastTop = 0;
    this.#scroller.addEventListener("scroll", () => {
      const top = this.#scroller.scrollTop;
      if (this.#atEnd()) this.#follow();
      else if (top < lastTop) this.#following = false;
      lastTop = top;
    });
    const resized = new ResizeObserver(() => this.#following && this.#toEnd());
    resized.observe(this.#scroller);
    resized.observe(this.#list);
    this.#newer.addEventListener("click", () => this.#toEnd());
  }

  /** Empties the list, to show what another seat sees. */
  open(seat) {
    this.#seat = seat;
    this.#fresh = true;
    this.#following = false;
    this.#newer.hidden = true;
    this.#shown.clear();
    this.#list.replaceChildren();
  }

  /** Updates are applied in order, each once its pictures are ready, so that an edit does not flicker. */
  update({ order, changed }) {
    const seat = this.#seat;
    const drawn = changed.map((message) => ({ message, element: messageElement(message, seat) }));
    const pictures = this.#fresh ? [] : drawn.flatMap(({ element }) => [...element.querySelectorAll(".picture img")]);
    // A hidden tab decodes nothing, so the wait is short.
    const ready = Promise.race([
      Promise.allSettled(pictures.map((picture) => picture.decode())),
      new Promise((resolve) => setTimeout(resolve, 300)),
    ]);
    this.#pending = this.#pending
      .then(() => ready)
      .then(() => seat === this.#seat && this.#apply(order, drawn))
      .catch(reportError);
  }

  #apply(order, drawn) {
    const kept = new Set(order);
    for (const [id, element] of this.#shown) {
      if (kept.has(id)) continue;
      if (element.contains(document.activeElement)) this.#scroller.focus();
      element.remove();
      this.#shown.delete(id);
    }
    for (const { message, element } of drawn) {
      const old = this.#shown.get(message.id);
      this.#shown.set(message.id, element);
      if (old) replaceKeepingFocus(old, element);
      else this.#list.append(element);
      if (!this.#fresh) this.#attend(message, element, old);
    }
    if (this.#fresh && order.length > 0) this.#toEnd();
    this.#fresh = false;
  }

  /** Scrolls to what the player asked for, and to other news if they are at the end already. */
  #attend(message, element, old) {
    const isNews = !old || old.querySelector(".thinking");
    const mine = message.asker === this.#seat.player.id;
    const played = element.contains(document.activeElement);
    // A game that is a little too tall is better seen from its buttons; a story, from its start.
    const long = element.offsetHeight > 1.5 * this.#scroller.clientHeight;
    if (isNews && !mine && !this.#following && this.#shown.size > 1) {
      this.#newer.hidden = this.#atEnd();
    } else if (long && (isNews || played)) {
      this.#following = false;
      element.scrollIntoView({ block: "start" });
    } else if (isNews) {
      this.#toEnd();
    }
  }

  #atEnd() {
    return this.#scroller.scrollHeight - this.#scroller.scrollTop - this.#scroller.clientHeight < 8;
  }

  #toEnd() {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
    this.#follow();
  }

  #follow() {
    this.#following = true;
    this.#newer.hidden = true;
  }
}

/** The focus moves to the control in the same position, so that a game can be played by keyboard. */
function replaceKeepingFocus(old, element) {
  const focused = old.contains(document.activeElement);
  const position = [...old.querySelectorAll(".control")].indexOf(document.activeElement);
  old.replaceWith(element);
  if (!focused) return;
  const same = element.querySelectorAll(".control")[position];
  const next = same && !same.disabled ? same : element;
  next.focus({ preventScroll: true });
}
