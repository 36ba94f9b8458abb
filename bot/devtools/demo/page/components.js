// The parts of a message: buttons, menus, pictures, files and Components V2 layouts.

import { emoji, icon, make, markdown } from "./dom.js";
import { chooseFrom } from "./menu.js";
import { zoom } from "./zoom.js";

const STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger" };

/** `use(element, customId, values)` is called when a control is used. A button has no values. */
export function component(part, use) {
  const children = () => part.components.map((child) => component(child, use));
  switch (part.type) {
    case "action_row":
      return make("div.row", {}, children());
    case "button":
      return button(part, use);
    case "select":
      return menuButton(part, (values, element) => use(element, part.custom_id, values));
    case "text_display":
      return markdown(part.html);
    case "section":
      return make("div.section", {}, make("div.parts", {}, children()), component(part.accessory, use));
    case "thumbnail":
      return make("div.thumbnail", {}, attachment(part.media));
    case "media_gallery":
      return gallery(part.items);
    case "file":
      return download(part.file);
    case "separator":
      return make(part.divider === false ? "div.space" : "hr");
    case "container":
      return framed(part.accent_color, children());
    default:
      return make("p.subtext", {}, `The demo cannot show a part of the kind "${part.type}".`);
  }
}

export function framed(colour, children) {
  const frame = make("div.frame.parts", {}, children);
  if (Number.isInteger(colour)) frame.style.setProperty("--accent", `#${colour.toString(16).padStart(6, "0")}`);
  return frame;
}

export function gallery(files) {
  return files.length ? make(files.length > 1 ? "div.gallery.several" : "div.gallery", {}, files.map(attachment)) : null;
}

export function download(file) {
  const size = file.bytes < 1024 ? `${file.bytes} bytes` : `${(file.bytes / 1024).toFixed(1)} KB`;
  const words = make("span", {}, file.name, make("small", {}, size));
  return make("a.download", { href: file.src, download: file.name }, icon("file"), words);
}

export function menuButton(part, onChosen) {
  const title = part.placeholder ?? "Make a selection";
  const chosen = part.options.filter((option) => option.default).map((option) => option.label);
  const onclick = async () => {
    const limits = { least: part.min_values ?? 1, most: part.max_values ?? 1 };
    const values = await chooseFrom(element, { title, options: part.options, ...limits });
    if (values) onChosen(values, element);
  };
  const element = make(
    "button.select",
    { ...controlAttributes(part), "aria-haspopup": "listbox", onclick },
    chosen.length ? make("span", {}, chosen.join(", ")) : make("span.placeholder", {}, title),
    icon("down"),
  );
  return element;
}

function button(part, use) {
  const face = [emoji(part.emoji), part.label && make("span", {}, part.label)];
  if (part.url) {
    const leaves = part.url.startsWith("#") ? {} : { target: "_blank", rel: "noreferrer" };
    return make("a.button.secondary", { href: part.url, ...leaves }, face, icon("link"));
  }
  const onclick = (event) => use(event.currentTarget, part.custom_id);
  return make(`button.button.${STYLES[part.style] ?? "secondary"}`, { ...controlAttributes(part), onclick }, face);
}

function controlAttributes(part) {
  return { type: "button", "data-control": part.custom_id, "data-asks": part.asks, disabled: part.disabled };
}

function attachment(file) {
  if (!file) return make("p.subtext", {}, "The demo does not fetch pictures from the web.");
  if (!file.width) return download(file);
  const { src, alt, width, height } = file;
  const element = make(
    "button.picture",
    { type: "button", onclick: () => zoom(file) },
    make("img", { src, alt: alt || file.name, width, height, loading: "lazy" }),
  );
  element.style.setProperty("--width", `${width}px`);
  element.style.setProperty("--shape", width / height);
  return element;
}
