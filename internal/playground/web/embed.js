import { el, outLink } from "./dom.js";
import { picture } from "./files.js";
import { inlineMarkdown, markdown } from "./markdown.js";

/** Whether an embed shows a file, which is then not shown again under the message. */
export function shows(embed, file) {
  return embed.image?.url === `attachment://${file.filename}`;
}

export function embedCard(embed, files, seat) {
  // A picture on the web is only linked, since the page loads nothing from elsewhere.
  const image = ({ url }) => {
    const file = files.find((file) => url === `attachment://${file.filename}`);
    return file?.width ? picture(file, seat) : outLink(url, url);
  };
  const card = el(
    "div.embed",
    {},
    embed.author && el("div.author", {}, outLink(embed.author.url, embed.author.name)),
    embed.title && el("div.title.prose", {}, outLink(embed.url, inlineMarkdown(embed.title))),
    embed.description && el("div.prose", {}, markdown(embed.description)),
    embed.fields && el("dl", {}, embed.fields.map(field)),
    embed.image && el("div.image", {}, image(embed.image)),
    embed.footer?.text && el("footer", {}, embed.footer.text),
  );
  if (embed.color) card.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return card;
}

function field({ name, value }) {
  return el("div", {}, el("dt.prose", {}, inlineMarkdown(name)), el("dd.prose", {}, markdown(value)));
}
