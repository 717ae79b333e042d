// One message, laid out as in Discord.

import { controlRow } from "./controls.js";
import { byId, dots, el, say } from "./dom.js";
import { embedCard, shows } from "./embed.js";
import { attachment } from "./files.js";
import { markdown } from "./markdown.js";
import { interact } from "./modal.js";
import { avatar, personWith, room } from "./room.js";
import { timestamp } from "./time.js";

export function messageElement(message, seat) {
  const { content, embeds = [], files = [], rows = [], pings = [] } = message;
  const id = `message-${message.id}`;
  const fail = (text) => byId(id) && say(byId(id).querySelector(".failure"), text);
  const send = async (action, details) => {
    fail("");
    try {
      await interact(seat, action, { message: message.id, ...details });
    } catch (error) {
      fail(error.message);
    }
  };
  const use = ({ custom_id }, values) => send("use", { custom_id, values });
  const loose = files.filter((file) => !embeds.some((embed) => shows(embed, file)));

  return el(
    message.ephemeral ? "article.message.private" : "article.message",
    { id, tabindex: -1, "data-pinged": pings.includes(`<@${seat.player.id}>`) },
    part("cause", cause(message)),
    part(["header", message.edited], header(message)),
    part("thinking", message.loading && el("p.thinking", {}, dots(), `${room.bot.nick} is thinking…`)),
    part({ content }, content && el("div.prose", {}, markdown(content))),
    loose.map((file) => part(file, attachment(file, seat))),
    embeds.map((embed) => part([embed, files.filter((file) => shows(embed, file))], embedCard(embed, files, seat))),
    rows.map((row) => part(row, controlRow(row, use))),
    part("failure", el("p.failure", { role: "alert", hidden: true })),
    part("only you", message.ephemeral && onlyYou(() => send("dismiss"))),
  );
}

/** Notes on an element what it was drawn from, so that an edit can leave it alone. */
function part(source, element) {
  return element && Object.assign(element, { source: JSON.stringify(source) });
}

function header({ time, edited }) {
  return el(
    "header",
    {},
    avatar(room.bot),
    el("strong", {}, room.bot.nick),
    el("span.tag", {}, "APP"),
    timestamp(new Date(time), "t"),
    edited && el("span.edited", {}, "(edited)"),
  );
}

function onlyYou(dismiss) {
  return el("p.only-you", {}, "Only you can see this • ", el("button.link", { type: "button", onclick: dismiss }, "Dismiss message"));
}

/** The line above a message that says what it answers. */
function cause({ asker, line, parent }) {
  const person = personWith(asker);
  if (!person) return null;
  const showParent = () => byId(`message-${parent}`)?.focus();
  return el(
    "p.cause",
    {},
    avatar(person),
    el("strong", {}, person.nick),
    " used ",
    line && el("span.mention", { title: line }, line),
    parent && el("button.link", { type: "button", tabindex: -1, onclick: showParent }, "a button above"),
  );
}
