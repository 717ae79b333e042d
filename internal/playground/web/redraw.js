// Edits a message on the page, disturbing the player as little as it can.

import { say } from "./dom.js";
import { isPaused, pause } from "./taps.js";

/** Makes the shown message look like the drawn one. It returns whether more than its controls changed. */
export function redraw(shown, drawn) {
  const before = controlsOf(shown);
  const hadFocus = shown.contains(document.activeElement);
  const focused = before.find(({ control }) => control === document.activeElement);
  const added = replaceChangedParts(shown, drawn);
  say(shown.querySelector(".failure"), "");

  const after = controlsOf(shown);
  const byMe = before.some(({ pressed }) => pressed);
  for (const now of after) {
    const was = before.find(({ place }) => place === now.place);
    // Quick taps along a row all count, and so does one made just as a friend's move is shown.
    const familiar = was?.label === now.label && (byMe || was.id === now.id);
    if (!familiar || was.pressed || was.paused) pause(now.control);
    now.control.removeAttribute("data-pressed");
  }

  if (hadFocus && !shown.contains(document.activeElement)) {
    const usable = after.filter(({ control }) => !control.disabled);
    const next = usable.find(({ place }) => place === focused?.place) ?? usable[0];
    (next?.control ?? shown).focus({ preventScroll: true });
  }
  return added.some((part) => !part.matches(".row, header"));
}

function controlsOf(message) {
  return [...message.querySelectorAll(".row")].flatMap((row, y) =>
    [...row.querySelectorAll(".control")].map((control, x) => ({
      control,
      place: `${x},${y}`,
      label: control.textContent,
      id: control.dataset.id,
      pressed: control.hasAttribute("data-pressed"),
      paused: isPaused(control),
    })),
  );
}

/** Parts that are the same are not touched, so an open menu stays open and a GIF plays on. It returns the new parts. */
function replaceChangedParts(shown, drawn) {
  const old = [...shown.children];
  const added = [];
  for (const part of [...drawn.children]) {
    const same = old.findIndex(({ source }) => source === part.source);
    if (same < 0) added.push(shown.insertBefore(part, old[0] ?? null));
    else for (const gone of old.splice(0, same + 1).slice(0, -1)) gone.remove();
  }
  for (const gone of old) gone.remove();
  return added;
}
