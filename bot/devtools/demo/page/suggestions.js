// The list above the message box.

import { byId, make } from "./dom.js";

export class Suggestions {
  #entries = [];
  #active = -1;

  constructor() {
    // The message box keeps the focus, so a phone keeps its keyboard.
    byId("suggestions").addEventListener("mousedown", (event) => event.preventDefault());
  }

  get isOpen() {
    return !byId("suggestions").hidden;
  }

  get active() {
    return this.#entries[this.#active];
  }

  get first() {
    return this.#entries[0];
  }

  /** An entry or a chip has a `label` and a `pick` function. An entry may have a `detail`. */
  show({ heading, about, chips = [], entries = [], active = -1 }) {
    this.#entries = entries;
    byId("about").replaceChildren(make("b", {}, heading), about ?? "");
    byId("arguments").replaceChildren(
      ...chips.map((chip) => make("button", { type: "button", tabindex: -1, onclick: chip.pick }, chip.label)),
    );
    byId("choices").replaceChildren(
      ...entries.map(({ label, detail, pick }, index) =>
        make(
          "div",
          { id: `choice-${index}`, role: "option", onclick: pick },
          make("span", {}, label),
          detail && make("small", {}, detail),
        ),
      ),
    );
    this.#setOpen(true);
    byId("choices").scrollTop = 0;
    this.#activate(entries.length ? active : -1);
  }

  hide() {
    this.#entries = [];
    this.#activate(-1);
    this.#setOpen(false);
  }

  move(step) {
    const count = this.#entries.length;
    if (count) this.#activate((Math.max(this.#active, step < 0 ? 0 : -1) + step + count) % count);
  }

  #setOpen(open) {
    byId("suggestions").hidden = !open;
    byId("line").setAttribute("aria-expanded", open);
  }

  #activate(index) {
    this.#active = index;
    [...byId("choices").children].forEach((row, at) => row.setAttribute("aria-selected", at === index));
    byId("line").setAttribute("aria-activedescendant", index < 0 ? "" : `choice-${index}`);
    byId(`choice-${index}`)?.scrollIntoView({ block: "nearest" });
  }
}
