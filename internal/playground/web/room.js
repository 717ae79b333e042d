// Who and what there is. It is the same for as long as the playground runs.

import { el } from "./dom.js";

export const room = await (await fetch("api/room")).json();

export const directMessages = "dm";

/** The names of the channels, and then direct messages. */
export const places = [...room.channels.map(({ name }) => name), directMessages];

export function channelWith(id) {
  return room.channels.find((channel) => channel.id === id);
}

export function personWith(id) {
  return [...room.players, room.bot].find((person) => person.id === id);
}

export function placeName(place) {
  return place === directMessages ? `@${room.bot.nick}` : `#${place}`;
}

export function avatar(person) {
  if (person === room.bot) return el("img.avatar", { src: "saloon.svg", alt: "" });
  return el("span.avatar", { "data-seat": room.players.indexOf(person), "aria-hidden": "true" }, person.nick[0]);
}
