import { el, say, showDialog } from "./dom.js";
import { avatar, room } from "./room.js";

/** Sends an action to the bot, and opens the form that it may answer with. */
export async function interact(seat, action, body) {
  const { modal, opener } = await seat.post(action, body);
  if (modal && !seat.hasLeft) openModal(seat, modal, opener);
}

function openModal(seat, modal, opener) {
  const complaint = el("p.failure", { role: "alert", hidden: true });
  const send = el("button.button.primary", { type: "submit" }, "Submit");
  const submit = async (event) => {
    event.preventDefault();
    // Closing first gives the focus back to the message before the answer redraws it.
    dialog.close();
    try {
      await seat.post("submit", { opener, values: Object.fromEntries(new FormData(event.target)) });
    } catch (error) {
      if (seat.hasLeft) return;
      say(complaint, error.message);
      showDialog(dialog);
    }
  };
  const dialog = el(
    "dialog.modal",
    { "aria-label": modal.title },
    el(
      "form",
      { onsubmit: submit, autocomplete: "off" },
      el("h2", {}, avatar(room.bot), modal.title),
      modal.inputs.map(labelledInput),
      complaint,
      el("footer", {}, el("button.button.plain", { type: "button", onclick: () => dialog.close() }, "Cancel"), send),
    ),
  );
  showDialog(dialog);
  dialog.querySelector("input, textarea").select();
}

function labelledInput(input) {
  const paragraph = 2;
  const required = input.required ?? true;
  const box = el(input.style === paragraph ? "textarea" : "input", {
    name: input.custom_id,
    placeholder: input.placeholder,
    required,
    maxlength: input.max_length,
  });
  box.value = input.value ?? "";
  const title = el("span", {}, input.label, required && el("i", { "aria-hidden": "true" }, " *"));
  return el("label", {}, title, input.description && el("small", {}, input.description), box);
}
