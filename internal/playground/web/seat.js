import { places, room } from "./room.js";

export const notRunning = "Saloon is not running. Start it again, then try once more.";

/** One player in one place: the page's line to the server. */
export class Seat {
  #socket;
  #retry;
  hasLeft = false;

  constructor(player, place) {
    this.player = player;
    this.place = place;
  }

  /** The seat that an address names, so that each tab has its own and keeps it on reload. */
  static at(address) {
    const query = new URL(address).searchParams;
    return new Seat(
      room.players.find((player) => player.name === query.get("player")) ?? room.players[0],
      places.find((place) => place === query.get("place")) ?? places[0],
    );
  }

  get address() {
    return `?player=${this.player.name}&place=${this.place}`;
  }

  url(path) {
    return `api/${this.player.name}/${this.place}/${path}`;
  }

  /** Asks the server to do something. It throws errors that are fit to show. */
  async post(action, body) {
    let response;
    try {
      response = await fetch(this.url(action), {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
      });
    } catch {
      throw new Error(notRunning);
    }
    const result = await response.json();
    if (!response.ok) throw new Error(`${result.error[0].toUpperCase()}${result.error.slice(1)}.`);
    return result;
  }

  /** Follows the place's messages until leave is called, reconnecting as needed. */
  watch(onUpdate, onLost) {
    this.#socket = new WebSocket(`ws://${location.host}/${this.url("feed")}`);
    this.#socket.onmessage = (event) => onUpdate(JSON.parse(event.data));
    this.#socket.onclose = () => {
      onLost();
      this.#retry = setTimeout(() => this.watch(onUpdate, onLost), 1000);
    };
  }

  leave() {
    this.hasLeft = true;
    clearTimeout(this.#retry);
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }
}
