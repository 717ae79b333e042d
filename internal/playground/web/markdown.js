// Discord's markdown, turned straight into nodes.
//
// At each position the first rule that matches wins. A rule is a sticky
// pattern and a function of its groups; block rules apply only where a line starts.

import { el, outLink } from "./dom.js";
import { channelWith, personWith } from "./room.js";
import { timestamp } from "./time.js";

/** The nodes of a message's content, or of an embed's description or field. */
export function markdown(text) {
  return parse(text.trim(), blockRules);
}

/** The nodes of a title, which has no headings, lists or quotes. */
export function inlineMarkdown(text) {
  return parse(text, []);
}

const quoteRules = [
  [/>>> (.*)/sy, (_, text) => quote(text)],
  [/(?:> .*(?:\n|$))+/y, (lines) => quote(lines.replace(/^> /gm, ""))],
];

const lineRules = [
  // The page's own headings are h1 and h2.
  [/(#{1,3}) +(.+)\n*/y, (_, marks, text) => el(`h${marks.length + 2}`, {}, inlineMarkdown(text))],
  [/-# +(.+)\n?/y, (_, text) => el("small", {}, inlineMarkdown(text))],
  [/ *(?:[-*]|\d{1,9}\.) +.+(?:\n(?: *(?:[-*]|\d{1,9}\.) | {2}).+)*\n?/y, list],
];

const blockRules = [...quoteRules, ...lineRules];

const wrap = (tag) => (_, text) => el(tag, {}, inlineMarkdown(text));

const inlineRules = [
  [/\\([^0-9A-Za-z\s])/uy, (_, character) => character],
  [/```(?:[\w+#.-]+\n)?\n*(.+?)\n*```\n?/sy, (_, code) => codeBlock(code)],
  [/(``?)(?!`)(.*?[^`])\1(?!`)/sy, (_, __, code) => el("code", {}, code)],
  [/<@!?(\d+)>/y, (_, id) => el("span.mention", {}, `@${personWith(id)?.nick ?? "unknown-user"}`)],
  [/<#(\d+)>/y, (_, id) => el("span.mention", {}, `#${channelWith(id)?.name ?? "unknown"}`)],
  [/<(\/[^<>:\n]+):\d+>/y, (_, command) => el("span.mention", {}, command)],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (_, seconds, style) => timestamp(new Date(seconds * 1000), style ?? "f")],
  [/\[((?:\\.|[^\]\\\n])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y, (_, label, url) => outLink(url, inlineMarkdown(label))],
  [/<(https?:\/\/[^\s<>]+)>/y, (_, url) => outLink(url, url)],
  [/https?:\/\/[^\s<]+[^\s<.,:;"')\]]/y, (url) => outLink(url, url)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrap("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrap("u")],
  [/\*(?=\S)((?:\*\*|\\.|[^*\\])+?)(?<!\s)\*(?!\*)/sy, wrap("em")],
  [/\b_((?:__|\\.|[^_\\])+?)_\b/sy, wrap("em")],
  [/~~((?:\\.|[^\\])+?)~~/sy, wrap("s")],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, (_, text) => spoiler(text)],
  // Plain text runs up to the next thing that a rule could start with.
  [/\n|.(?:(?!https?:)[^\\`<[*_~|\n])*/suy, (text) => text],
];

function parse(text, blocks) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    const startsLine = at === 0 || text[at - 1] === "\n";
    for (const [pattern, build] of startsLine ? [...blocks, ...inlineRules] : inlineRules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (match) {
        nodes.push(build(...match));
        at += match[0].length;
        break;
      }
    }
  }
  return nodes;
}

/** The style sheet shrinks a block's letters to fit its longest line. */
function codeBlock(code) {
  const block = el("pre", {}, code);
  block.style.setProperty("--columns", Math.max(...code.split("\n").map((line) => [...line].length)));
  return block;
}

function quote(text) {
  return el("blockquote", {}, parse(text, lineRules));
}

/** Lines that are indented under an item belong to it, and may be a list themselves. */
function list(lines) {
  const indent = lines.search(/\S/);
  const items = [];
  for (const line of lines.trimEnd().split("\n")) {
    const bullet = /^ *(?:[-*]|\d+\.) +/.exec(line);
    if (bullet && line.search(/\S/) <= indent) items.push({ text: line.slice(bullet[0].length), under: "" });
    else items.at(-1).under += `\n${line}`;
  }
  const start = /^ *(\d+)/.exec(lines)?.[1];
  const item = ({ text, under }) => el("li", {}, inlineMarkdown(text), parse(under, lineRules));
  return el(start ? "ol" : "ul", { start }, items.map(item));
}

function spoiler(text) {
  const words = el("span", { inert: true }, inlineMarkdown(text));
  const reveal = () => cover.replaceWith(el("span.spoiler", {}, ...words.childNodes));
  const cover = el("span.spoiler", { role: "button", tabindex: 0, "aria-label": "Show the spoiler" }, words);
  cover.addEventListener("click", reveal);
  cover.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    reveal();
  });
  return cover;
}
