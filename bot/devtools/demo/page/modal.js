// A form that the bot opens.

import { menuButton } from "./components.js";
import { showDialog } from "./dialog.js";
import { make, markdown } from "./dom.js";
import { encodeFiles } from "./uploads.js";

/** `submit` takes the values by control id, and resolves to the reason if they were refused. */
export function showModal(modal, submit) {
  const readers = new Map();
  const error = make("p.refusal", { role: "alert" });
  const send = make("button.button.primary", {}, "Submit");
  const cancel = make("button.button.secondary", { type: "button", onclick: () => dialog.close() }, "Cancel");
  const fields = make("div.fields", {}, modal.components.flatMap((part) => field(part, readers)));
  const form = make("form", { onsubmit }, make("h2", {}, modal.title), fields, error, make("footer", {}, cancel, send));
  const dialog = make("dialog.modal", { "aria-label": modal.title }, form);
  showDialog(dialog);

  async function onsubmit(event) {
    event.preventDefault();
    send.disabled = true;
    try {
      const values = {};
      for (const [id, read] of readers) values[id] = await read();
      error.textContent = (await submit(values)) ?? "";
    } catch (fault) {
      error.textContent = fault.message;
    }
    send.disabled = false;
    if (!error.textContent) dialog.close();
  }
}

function field(part, readers) {
  if (part.type === "text_display") return markdown(part.html);
  if (part.type === "action_row") return part.components.map((child) => field(child, readers));
  const control = part.component ?? part;
  const [element, read] = INPUTS[control.type](control, part.label);
  readers.set(control.custom_id, read);
  const note = part.description && make("small", {}, part.description);
  return make("fieldset", {}, make("legend", {}, part.label), note, element);
}

/** Each gives an element, and a function that reads its value. */
const INPUTS = {
  text_input(part, label) {
    const input = make(part.style === 2 ? "textarea" : "input", {
      "aria-label": label,
      placeholder: part.placeholder,
      required: part.required ?? true,
      minlength: part.min_length,
      maxlength: part.max_length,
    });
    input.value = part.value ?? "";
    return [input, () => input.value];
  },

  select(part, label) {
    let values = part.options.filter((option) => option.default).map((option) => option.value);
    const holder = make("div");
    const draw = () => {
      const options = part.options.map((option) => ({ ...option, default: values.includes(option.value) }));
      const onChosen = (chosen) => {
        values = chosen;
        draw().focus();
      };
      holder.replaceChildren(menuButton({ ...part, placeholder: part.placeholder ?? label, options }, onChosen));
      return holder.firstChild;
    };
    draw();
    return [holder, () => values];
  },

  file_upload(part, label) {
    const input = make("input", {
      type: "file",
      "aria-label": label,
      required: part.required,
      multiple: part.max_values > 1,
    });
    return [input, () => encodeFiles([...input.files])];
  },

  radio_group(part) {
    const [group, read] = ticks("radio", part);
    return [group, () => read()[0] ?? null];
  },

  checkbox_group: (part) => ticks("checkbox", part),

  checkbox(part, label) {
    const input = make("input", { type: "checkbox", "aria-label": label, checked: part.default });
    return [input, () => input.checked];
  },
};

function ticks(type, part) {
  const labels = part.options.map((option) => {
    const required = type === "radio" && part.required;
    const input = make("input", { type, name: part.custom_id, value: option.value, checked: option.default, required });
    const words = make("span", {}, option.label, option.description && make("small", {}, option.description));
    return make("label", {}, input, words);
  });
  const group = make("div", {}, labels);
  return [group, () => [...group.querySelectorAll(":checked")].map((input) => input.value)];
}
