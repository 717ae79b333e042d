// What surrounds the messages: places, players, examples and the greeting.

import { byId, el } from "./dom.js";
import { avatar, directMessages, placeName, places, room } from "./room.js";
import { Seat } from "./seat.js";

/** On a narrow screen the sidebar is a drawer. */
export function fitDrawer() {
  byId("drawer").addEventListener("click", () => showDrawer(true));
  byId("shade").addEventListener("click", () => showDrawer(false));
  byId("sidebar").addEventListener("click", (event) => event.target.closest("a, button") && showDrawer(false));
  byId("sidebar").addEventListener("keydown", (event) => event.key === "Escape" && showDrawer(false));
}

function showDrawer(open) {
  const button = byId("drawer");
  if (!button.checkVisibility()) return;
  document.body.classList.toggle("drawer-open", open);
  button.ariaExpanded = String(open);
  (open ? byId("places").querySelector("[aria-current]") : button).focus();
}

/** Draws everything that depends on the seat. move(seat) goes to another, and run(line) runs an example. */
export function showSeat(seat, { move, run }) {
  const link = (to, attributes, ...label) => {
    const current = to.address === seat.address;
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return; // the browser opens a tab
      event.preventDefault();
      move(to);
    };
    return el("a.item", { href: to.address, "aria-current": current && "true", onclick, ...attributes }, ...label);
  };
  const placeItem = (place) => {
    const [sign, name] = place === directMessages ? ["@", "direct messages"] : ["#", place];
    return el("li", {}, link(new Seat(seat.player, place), {}, el("span.sign", { "aria-hidden": "true" }, sign), name));
  };
  const playerItem = (player) => {
    const theirs = new Seat(player, seat.place);
    const about = `Play as ${player.nick} in a new tab`;
    return el(
      "li",
      {},
      link(theirs, {}, avatar(player), player.nick, player.manager && el("span.role", {}, "manager")),
      el("a.new-tab", { href: theirs.address, target: "_blank", title: about, "aria-label": about }, "new tab"),
    );
  };
  const seatItem = (player) => {
    const about = `Play as ${player.nick}`;
    const attributes = { id: player === seat.player && "me", title: about, "aria-label": about };
    return link(new Seat(player, seat.place), attributes, avatar(player), el("span.nick", {}, player.nick));
  };
  const tryItem = ({ line, about }) =>
    el("li", {}, el("button.item", { type: "button", title: line, onclick: () => run(line) }, about));

  document.title = `${seat.player.nick} in ${placeName(seat.place)} · Saloon playground`;
  byId("place").textContent = placeName(seat.place);
  byId("seats").replaceChildren(...room.players.map(seatItem));
  byId("places").replaceChildren(...places.map(placeItem));
  byId("players").replaceChildren(...room.players.map(playerItem));
  byId("tries").replaceChildren(...room.examples.map(tryItem));
  byId("greeting").replaceChildren(...greeting(seat, run));
}

function greeting(seat, run) {
  const direct = seat.place === directMessages;
  const card = ({ line, about }) =>
    el("button.example", { type: "button", onclick: () => run(line) }, el("strong", {}, about), el("code", {}, line));
  return [
    avatar(room.bot),
    el("h2", {}, direct ? `Just you and ${room.bot.nick}` : `Welcome to ${placeName(seat.place)}`),
    el("p", {}, `Pull up a chair, ${seat.player.nick}. Pick something to try, or type `, el("kbd", {}, "/"), " for every command."),
    el("div.examples", {}, room.examples.map(card)),
  ];
}
