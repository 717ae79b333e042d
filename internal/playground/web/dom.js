// Everything on the page is built here, from elements and text nodes, so no
// text is ever read as HTML.

/**
 * Makes an element from "tag.class.class". Attributes and children that are
 * false, null, undefined or empty are left out; a function is a listener.
 */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length > 0) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (present(value)) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter(present));
  return element;
}

function present(value) {
  return value !== false && value !== null && value !== undefined && value !== "";
}

export function byId(id) {
  return document.getElementById(id);
}

/** Shows text in an element, or hides the element if there is none. */
export function say(element, text) {
  element.textContent = text;
  element.hidden = !text;
}

/** A link that leaves the playground, or just its label if the URL is not a web address. */
export function outLink(url, ...label) {
  if (!/^https?:\/\//i.test(url ?? "")) return el("span", {}, ...label);
  return el("a", { href: url, title: url, target: "_blank", rel: "noopener noreferrer" }, ...label);
}

/** Opens a dialog that removes itself when it is closed. */
export function showDialog(dialog) {
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

export function dots() {
  return el("span.dots", { "aria-hidden": "true" }, el("i"), el("i"), el("i"));
}
