// One message, laid out as in Discord.

import { controlRow } from "./controls.js";
import { dots, el, say } from "./dom.js";
import { embedCard, shows } from "./embed.js";
import { attachment } from "./files.js";
import { markdown } from "./markdown.js";
import { interact } from "./modal.js";
import { avatar, personWith, room } from "./room.js";
import { timestamp } from "./time.js";

export function messageElement(message, seat) {
  const { content, embeds = [], files = [], rows = [] } = message;
  const failure = el("p.failure", { role: "alert", hidden: true });
  const send = async (action, details) => {
    say(failure, "");
    try {
      await interact(seat, action, { message: message.id, ...details });
    } catch (error) {
      say(failure, error.message);
    }
  };
  const use = ({ custom_id }, values) => send("use", { custom_id, values });

  return el(
    message.ephemeral ? "article.message.private" : "article.message",
    { id: `message-${message.id}`, tabindex: -1 },
    cause(message),
    el(
      "header",
      {},
      avatar(room.bot),
      el("strong", {}, room.bot.nick),
      el("span.tag", {}, "APP"),
      timestamp(new Date(message.time), "t"),
      message.edited && el("span.edited", {}, "(edited)"),
    ),
    message.loading && el("p.thinking", {}, dots(), `${room.bot.nick} is thinking…`),
    content && el("div.prose", {}, markdown(content)),
    files.filter((file) => !embeds.some((embed) => shows(embed, file))).map((file) => attachment(file, seat)),
    embeds.map((embed) => embedCard(embed, files, seat)),
    rows.map((row) => controlRow(row, use)),
    failure,
    message.ephemeral &&
      el(
        "p.only-you",
        {},
        "Only you can see this • ",
        el("button.link", { type: "button", onclick: () => send("dismiss") }, "Dismiss message"),
      ),
  );
}

/** The line above a message that says what it answers. */
function cause({ asker, line, parent }) {
  const person = personWith(asker);
  if (!person) return null;
  const showParent = () => document.getElementById(`message-${parent}`)?.focus();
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
