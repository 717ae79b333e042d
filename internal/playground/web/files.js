// Attachments: pictures, text with a preview, and anything else as a download.

import { el, showDialog } from "./dom.js";

export function attachment(file, seat) {
  return file.width ? picture(file, seat) : download(file, seat);
}

export function picture(file, seat) {
  const source = { src: seat.url(file.path), alt: file.description || file.filename };
  const image = el("img", { ...source, width: file.width, height: file.height });
  const frame = el("button.picture", { type: "button", onclick: () => enlarge(source, file) }, image);
  // The size is known before the picture loads, so the messages do not jump.
  frame.style.setProperty("--width", `${file.width}px`);
  frame.style.setProperty("--ratio", file.width / file.height);
  return frame;
}

function enlarge(source, file) {
  const dialog = el(
    "dialog.lightbox",
    { "aria-label": file.filename, onclick: () => dialog.close() },
    el("img", source),
    el("p", {}, source.alt),
    el("a", { href: source.src, download: file.filename }, `Save ${file.filename}`),
  );
  showDialog(dialog);
}

function download(file, seat) {
  const size = file.size < 1024 ? `${file.size} bytes` : `${(file.size / 1024).toFixed(1)} KB`;
  const preview = file.preview && el("pre", { tabindex: 0 }, file.preview);
  const expand = ({ currentTarget: button }) => {
    button.textContent = preview.classList.toggle("whole") ? "Collapse" : "Expand";
  };
  return el(
    "div.file",
    {},
    preview,
    el(
      "p",
      {},
      el("a", { href: seat.url(file.path), download: file.filename, title: file.description }, file.filename),
      el("span", {}, size),
      preview && el("button.link", { type: "button", onclick: expand }, "Expand"),
    ),
  );
}
