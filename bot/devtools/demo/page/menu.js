// An open menu: beside its button on a desktop, and a sheet from the bottom on a phone.

import { showDialog } from "./dialog.js";
import { emoji, icon, make } from "./dom.js";

const GAP = 6;

/**
 * Resolves to the chosen values, or null if the menu was closed. An option has a label and a value, and may have
 * a description, an emoji, elements to go `before` and `after` it, and be the `default`.
 */
export function chooseFrom(anchor, { title, options, least = 1, most = 1 }) {
  const several = most > 1 || least === 0;
  const chosen = new Set(options.filter((option) => option.default).map((option) => option.value));
  let result = null;

  const finish = (values) => {
    result = values;
    dialog.close();
  };
  const toggle = (value) => {
    if (!chosen.delete(value)) {
      if (most === 1) chosen.clear();
      chosen.add(value);
    }
    showChosen();
  };
  const showChosen = () => {
    rows.forEach((row, index) => row.setAttribute("aria-selected", chosen.has(options[index].value)));
    done.disabled = chosen.size < least || chosen.size > most;
  };

  const rows = options.map((option) => row(option, () => (several ? toggle(option.value) : finish([option.value]))));
  const done = make("button.button.primary", { type: "button", onclick: () => finish([...chosen]) }, "Done");
  const list = make("div", { role: "listbox", "aria-label": title, "aria-multiselectable": `${several}` }, rows);
  const limits = least > 0 || most < options.length ? `Choose ${least} to ${most}` : "Choose any";
  const dialog = make(
    "dialog.menu",
    { onkeydown: (event) => moveFocus(event, rows) },
    make("div", {}, make("h2", {}, title), list, several && make("footer", {}, limits, done)),
  );
  showChosen();
  place(dialog, anchor.getBoundingClientRect());
  showDialog(dialog);
  const first = rows[Math.max(0, options.findIndex((option) => option.default))];
  first?.focus();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(result)));
}

function row(option, onclick) {
  const words = make("span.words", {}, option.label, option.description && make("small", {}, option.description));
  const parts = [option.before, emoji(option.emoji), words, option.after, make("span.mark", {}, icon("tick"))];
  return make("button", { type: "button", role: "option", tabindex: -1, onclick }, parts);
}

function moveFocus(event, rows) {
  const at = rows.indexOf(document.activeElement);
  const to = { ArrowDown: at + 1, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  rows.at(to % rows.length).focus();
}

/** Above or below its button, whichever has more room. A phone's style sheet ignores this. */
function place(dialog, box) {
  const width = Math.max(box.width, 280);
  const [above, below] = [box.top, innerHeight - box.bottom];
  const lengths = {
    width,
    left: Math.min(box.left, innerWidth - width - 2 * GAP),
    room: Math.max(above, below) - 3 * GAP,
    [below >= above ? "top" : "bottom"]: below >= above ? box.bottom + GAP : innerHeight - box.top + GAP,
  };
  for (const [name, pixels] of Object.entries(lengths)) dialog.style.setProperty(`--${name}`, `${pixels}px`);
}
