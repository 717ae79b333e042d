import { el, outLink } from "./dom.js";
import { picture } from "./files.js";
import { inlineMarkdown, markdown } from "./markdown.js";
import { timestamp } from "./time.js";

/** Whether an embed shows a file, which is then not shown again under the message. */
export function shows(embed, file) {
  return [embed.image?.url, embed.thumbnail?.url].includes(`attachment://${file.filename}`);
}

export function embedCard(embed, files, seat) {
  // A picture on the web is only linked, since the page loads nothing from elsewhere.
  const image = ({ url }) => {
    const file = files.find((file) => url === `attachment://${file.filename}`);
    return file?.width ? picture(file, seat) : outLink(url, url);
  };
  const footer = [embed.footer?.text, embed.timestamp && timestamp(new Date(embed.timestamp), "s")].filter(Boolean);
  const card = el(
    "div.embed",
    {},
    embed.thumbnail && el("div.thumbnail", {}, image(embed.thumbnail)),
    embed.author && el("div.author", {}, outLink(embed.author.url, embed.author.name)),
    embed.title && el("div.title.prose", {}, outLink(embed.url, inlineMarkdown(embed.title))),
    embed.description && el("div.prose", {}, markdown(embed.description)),
    embed.fields && el("dl", {}, embed.fields.map(field)),
    embed.image && el("div.image", {}, image(embed.image)),
    footer.length > 0 && el("footer", {}, footer[0], footer[1] && " • ", footer[1]),
  );
  if (embed.color) card.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return card;
}

function field({ name, value, inline }) {
  return el(inline ? "div.inline" : "div", {}, el("dt.prose", {}, inlineMarkdown(name)), el("dd.prose", {}, markdown(value)));
}
