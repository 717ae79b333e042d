// The buttons and selects under a message.

import { dots, el, outLink } from "./dom.js";
import { isPaused, pause } from "./taps.js";

const selectType = 3;
const styles = { 1: "primary", 2: "plain", 3: "success", 4: "danger" };

/** use(component, values) sends a press or a pick, and settles when the bot has answered. */
export function controlRow(row, use) {
  return el("div.row", {}, row.components.map((c) => (c.type === selectType ? select(c, use) : button(c, use))));
}

/** Marks a control as waiting. Unlike a disabled one, it keeps the keyboard's focus. */
async function whileBusy(control, work) {
  if (control.ariaBusy) return;
  pause(control);
  control.toggleAttribute("data-pressed", true); // until the message is next redrawn
  control.ariaBusy = "true";
  await work();
  control.ariaBusy = null;
}

function button(component, use) {
  if (component.url) {
    const link = outLink(component.url, `${component.label} ↗`);
    link.classList.add("button", "plain");
    return link;
  }
  const onclick = () => isPaused(control) || whileBusy(control, () => use(component));
  const onkeydown = (event) => event.repeat && event.key === "Enter" && event.preventDefault(); // a held key is one press
  const control = el(
    `button.button.control.${styles[component.style]}`,
    { type: "button", disabled: component.disabled, "data-id": component.custom_id, onclick, onkeydown },
    el("span", {}, component.label),
    dots(),
  );
  return control;
}

// A native select would send every option that the arrow keys pass over.
function select(component, use) {
  const opener = el(
    "button.control",
    { type: "button", disabled: component.disabled, "data-id": component.custom_id, "aria-haspopup": "listbox", "aria-expanded": "false" },
    el("span", {}, component.placeholder || "Make a selection"),
    dots(),
  );
  const options = component.options.map((option) =>
    el(
      "button",
      { type: "button", role: "option", tabindex: -1, onclick: () => pick(option) },
      option.label,
      option.description && el("small", {}, option.description),
    ),
  );
  const list = el("div", { role: "listbox", hidden: true }, options);
  const menu = el("div.select", {}, opener, list);

  function show(open) {
    list.hidden = !open;
    opener.ariaExpanded = String(open);
    if (!open) return;
    list.classList.toggle("above", opener.getBoundingClientRect().top > innerHeight / 2);
    list.scrollTop = 0;
    options[0].focus();
  }
  function close() {
    opener.focus();
    show(false);
  }
  function pick(option) {
    close();
    whileBusy(opener, () => use(component, [option.value]));
  }

  opener.addEventListener("click", () => isPaused(opener) || (list.hidden ? show(true) : close()));
  // Safari does not focus a button that is clicked, which would look like leaving the menu.
  menu.addEventListener("mousedown", (event) => event.preventDefault());
  menu.addEventListener("focusout", (event) => menu.contains(event.relatedTarget) || show(false));
  menu.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") close();
    else if (!step) return;
    else if (list.hidden) show(true);
    else options.at((options.indexOf(document.activeElement) + step) % options.length).focus();
    event.preventDefault();
  });
  return menu;
}
