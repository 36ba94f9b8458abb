// The message box: chat, and slash commands with their suggestions.

import { argumentsIn, commandIn, commandsLike, valuesOf } from "./command-line.js";
import { byId, icon } from "./dom.js";
import { Suggestions } from "./suggestions.js";
import { encodeFiles } from "./uploads.js";

const TYPING_PAUSE_MS = 120;

export class Composer {
  commands = [];
  #line = byId("line");
  #suggestions = new Suggestions();
  #picked = new Map();
  #requests;
  #edits = 0;

  /** `requests` has `say`, `command` and `suggest`, which resolve to the server's reply, and `showError`. */
  constructor(requests) {
    this.#requests = requests;
    byId("slash").append(icon("slash"));
    byId("send").append(icon("send"));
    byId("slash").addEventListener("click", () => (this.#line.value === "/" ? this.clear() : this.begin("/")));
    for (const id of ["slash", "send"]) byId(id).addEventListener("mousedown", (event) => event.preventDefault());
    byId("composer").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send();
    });
    this.#line.addEventListener("input", () => this.#edited());
    this.#line.addEventListener("focus", () => this.#suggest());
    this.#line.addEventListener("blur", () => this.#hideSuggestions());
    this.#line.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** Starts a command for the person to finish, such as "/rules". */
  begin(text) {
    this.#picked.clear();
    const command = commandIn(`${text} `, this.commands);
    this.#write(command ? this.#withNextRequired(`${text} `, command) : text);
  }

  clear() {
    this.#picked.clear();
    this.#line.value = "";
    this.#edited();
  }

  #write(text) {
    this.#line.value = text;
    this.#line.focus();
    this.#line.setSelectionRange(text.length, text.length);
    this.#edited();
  }

  #edited() {
    this.#line.style.height = "auto";
    this.#line.style.height = `${this.#line.scrollHeight}px`;
    byId("composer").classList.toggle("filled", Boolean(this.#line.value.trim()));
    this.#requests.showError("");
    this.#suggest();
  }

  #onKey(event) {
    const list = this.#suggestions;
    if (event.isComposing || event.shiftKey) return;
    if (event.key === "Enter") {
      const isWhole = list.active?.label === this.#line.value.trim();
      if (list.active && !isWhole) list.active.pick();
      else this.#send();
    } else if (!list.isOpen) return;
    else if (event.key === "Tab" && list.first) (list.active ?? list.first).pick();
    else if (event.key === "ArrowDown" || event.key === "ArrowUp") list.move(event.key === "ArrowDown" ? 1 : -1);
    else if (event.key === "Escape") this.#hideSuggestions();
    else return;
    event.preventDefault();
  }

  #hideSuggestions() {
    this.#edits++;
    this.#suggestions.hide();
  }

  #suggest() {
    const text = this.#line.value;
    const command = commandIn(text, this.commands);
    if (!text.startsWith("/")) return this.#hideSuggestions();
    this.#edits++;
    if (command) return this.#suggestArguments(text, command);
    const entries = commandsLike(text, this.commands).map(({ name, description }) => ({
      label: `/${name}`,
      detail: description,
      pick: () => this.begin(`/${name}`),
    }));
    this.#suggestions.show({ heading: entries.length ? "Commands" : "No such command", entries, active: 0 });
  }

  async #suggestArguments(text, command) {
    const typed = argumentsIn(text, command, this.#picked);
    const last = typed.at(-1);
    const others = command.options
      .filter((option) => !typed.some((each) => each.option === option))
      .map((option) => ({
        label: `${option.name}:`,
        detail: option.description,
        pick: () => this.#write(`${text.trimEnd()} ${option.name}:`),
      }));
    if (!last?.option || this.#picked.get(last.option.name)?.name === last.text) {
      return this.#suggestions.show({ heading: `/${command.name}`, about: command.description, entries: others });
    }

    const { option } = last;
    const pick = (choice) => {
      this.#picked.set(option.name, { ...choice, name: choice.name.trim() });
      this.#write(this.#withNextRequired(`${text.slice(0, last.start)}${option.name}:${choice.name.trim()} `, command));
    };
    const show = (entries) =>
      this.#suggestions.show({ heading: option.name, about: option.description, chips: others, entries });
    const entriesOf = (choices) => choices.map((choice) => ({ label: choice.name, pick: () => pick(choice) }));
    if (option.kind === "attachment") return show([{ label: "Choose a file…", pick: () => chooseFile(pick) }]);

    const matches = ({ name, value }) => `${name}\n${value}`.toLowerCase().includes(last.text.toLowerCase());
    show(entriesOf(option.choices.filter(matches)));
    if (!option.autocomplete) return;
    const edit = this.#edits;
    await new Promise((resolve) => setTimeout(resolve, last.text ? TYPING_PAUSE_MS : 0));
    if (edit !== this.#edits) return;
    const given = valuesOf(typed.slice(0, -1).filter((each) => each.option?.kind !== "attachment"), this.#picked);
    const { choices = [] } = await this.#requests.suggest(command.name, option.name, last.text, given);
    if (edit === this.#edits) show(entriesOf(choices));
  }

  #withNextRequired(text, command) {
    const named = argumentsIn(text, command, this.#picked).map((each) => each.option);
    const next = command.options.find((option) => option.required && !named.includes(option));
    return next ? `${text}${next.name}:` : text;
  }

  async #send() {
    const text = this.#line.value.trim();
    const picked = new Map(this.#picked);
    if (!text) return;
    let request;
    try {
      request = text.startsWith("/") ? await this.#commandRequest(`${text} `) : () => this.#requests.say(text);
    } catch (fault) {
      return this.#requests.showError(fault.message);
    }
    if (!request) return;
    this.clear();
    const { error } = await request();
    if (error && !this.#line.value) {
      this.#picked = picked;
      this.#write(text);
      this.#requests.showError(error);
    }
  }

  /** Null if a required argument is missing, which is then asked for. */
  async #commandRequest(text) {
    const command = commandIn(text, this.commands);
    if (!command) throw new Error(`There is no command ${text.trim()} here. Type / to see them all.`);
    const typed = argumentsIn(text, command, this.#picked);
    const stray = typed.find((each) => !each.option);
    if (stray) throw new Error(`/${command.name} has no argument for "${stray.text}".`);
    const given = valuesOf(typed, this.#picked);
    const missing = command.options.find((option) => option.required && !(option.name in given));
    if (missing) {
      if (typed.some((each) => each.option === missing)) throw new Error(`Fill in ${missing.name} first.`);
      this.#write(`${text}${missing.name}:`);
      return null;
    }
    for (const [name, value] of Object.entries(given)) {
      if (value instanceof File) [given[name]] = await encodeFiles([value]);
    }
    return () => this.#requests.command(command.name, given);
  }
}

function chooseFile(pick) {
  const input = byId("upload");
  input.value = "";
  input.onchange = () => input.files.length && pick({ name: input.files[0].name, value: input.files[0] });
  input.click();
}
