import { byId } from "./dom.js";
import { messageElement } from "./message.js";
import { redraw } from "./redraw.js";
import { pause } from "./taps.js";

const tallestGame = 1.75; // screens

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
  #bookmark; // where the last seat was reading, in the same place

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
    document.addEventListener("keydown", (event) => this.#page(event));
  }

  /** Empties the list, to show what another seat sees. */
  open(seat) {
    if (seat.place !== this.#seat?.place) this.#bookmark = undefined;
    else if (!this.#fresh) this.#bookmark = this.#position();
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
    const pictures = drawn.flatMap(({ element }) => [...element.querySelectorAll(".picture img")]);
    // A change of seat loads only the pictures in view, and waits for none.
    if (this.#fresh) for (const picture of pictures.splice(0)) picture.loading = "lazy";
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
      if (this.#shown.has(message.id)) this.#edit(message, element);
      else this.#add(message, element);
    }
    if (this.#fresh && order.length > 0) this.#resume();
    this.#fresh = false;
  }

  #add(message, element) {
    this.#shown.set(message.id, element);
    this.#list.append(element);
    if (!this.#fresh) this.#announce(message, element);
  }

  #edit(message, drawn) {
    const element = this.#shown.get(message.id);
    const wasThinking = element.querySelector(".thinking");
    const played = element.querySelector("[data-pressed]");
    const fitted = this.#screens(element) <= 1;
    const watched = played || (this.#following && element === this.#list.lastElementChild);
    const rewritten = redraw(element, drawn);
    if (wasThinking) return this.#announce(message, element);
    if (rewritten && played?.ariaHasPopup) this.#show(element, true); // a menu has turned the page
    else if (watched && !this.#isPage(element)) this.#showButtons(element);
    else if (rewritten && (played || (watched && fitted))) this.#show(element);
  }

  /** Scrolls to what the player asked for, and to other news if they are at the end already. */
  #announce(message, element) {
    const mine = message.asker === this.#seat.player.id;
    if (mine || this.#following || this.#shown.size === 1) this.#show(element);
    else this.#newer.hidden = this.#atEnd();
    if (!mine || !message.parent) return;
    // This answers a button, and may have come to lie where that was.
    element.querySelectorAll(".control").forEach(pause);
    if (this.#shown.get(message.parent)?.contains(document.activeElement)) {
      element.querySelector(".control:enabled")?.focus({ preventScroll: true });
    }
  }

  /** A game that is a little too tall is played from its buttons. A page of a story is read from its start. */
  #isPage(element) {
    return this.#screens(element) > (element.querySelector(".control") ? tallestGame : 1);
  }

  /** Scrolls to the end, or only as far as keeps this message in view. */
  #show(element, isPage = this.#isPage(element)) {
    this.#toEnd();
    const top = this.#top(element);
    if (top >= 0) return;
    const overhang = isPage ? 0 : Math.max(0, element.offsetHeight - this.#scroller.clientHeight);
    this.#scroller.scrollTop += top + overhang;
    this.#following = this.#atEnd();
  }

  /** Scrolls down, if need be, until the foot of a message is in view. */
  #showButtons(element) {
    const hidden = this.#top(element) + element.offsetHeight - this.#scroller.clientHeight;
    if (hidden <= 0) return;
    if (element === this.#list.lastElementChild) this.#toEnd();
    else this.#scroller.scrollTop += hidden;
  }

  /** Where the reader is, in terms that hold for another player too. */
  #position() {
    if (this.#following) return { atEnd: true };
    const first = [...this.#list.querySelectorAll(".message:not(.private)")].find((m) => this.#top(m) + m.offsetHeight > 0);
    return first && { id: first.id, top: this.#top(first) };
  }

  #resume() {
    const marked = this.#bookmark?.id && byId(this.#bookmark.id);
    if (marked) this.#scroller.scrollTop += this.#top(marked) - this.#bookmark.top;
    else if (this.#bookmark?.atEnd) this.#toEnd();
    else this.#show(this.#list.lastElementChild);
    this.#following = this.#atEnd();
  }

  /** PageUp and PageDown scroll the messages wherever the focus is, unless something is open over them. */
  #page(event) {
    const direction = { PageUp: -1, PageDown: 1 }[event.key];
    if (!direction || event.ctrlKey || event.target.closest("dialog, [role=listbox], pre")) return;
    event.preventDefault();
    this.#scroller.scrollTop += direction * 0.875 * this.#scroller.clientHeight;
    this.#following = this.#atEnd();
  }

  /** How far below the top of the view a message starts. */
  #top(element) {
    return element.getBoundingClientRect().top - this.#scroller.getBoundingClientRect().top;
  }

  #screens(element) {
    return element.offsetHeight / this.#scroller.clientHeight;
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
