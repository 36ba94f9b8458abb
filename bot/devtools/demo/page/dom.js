// Making elements. A child that is a string is always text, never markup.

export const byId = (id) => document.getElementById(id);

/** `make("button.primary", {type: "button", onclick}, "Label")`. Absent attributes and children are left out. */
export function make(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== null && value !== false) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

/** The one way in for HTML, which the server's Markdown has made and escaped. */
export function markdown(html) {
  if (!html) return null;
  const element = make("div.text");
  element.innerHTML = html;
  return element;
}

const ICONS = {
  channel: "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
  thread: "M6 4v8a4 4 0 0 0 4 4h9M15 12l4 4-4 4",
  dm: "M4 6h16v12H4zM4 7l8 6 8-6",
  menu: "M4 7h16M4 12h16M4 17h16",
  clock: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 8v4l3 2",
  down: "M7 10l5 5 5-5",
  close: "M6 6l12 12M18 6 6 18",
  slash: "M15 5 9 19",
  send: "M12 19V5M6 11l6-6 6 6",
  tick: "M5 12l5 5 9-10",
  eye: "M3 12q9-12 18 0-9 12-18 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  file: "M6 3h8l4 4v14H6zM12 10v7M9 14l3 3 3-3",
  link: "M10 6H5v13h13v-5M14 5h5v5M19 5l-8 8",
};

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.classList.add("icon");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

export function avatar(name, isBot = false) {
  if (isBot) return make("img.avatar", { src: "logo.svg", alt: "" });
  const element = make("span.avatar", { "aria-hidden": "true" }, name[0]);
  element.style.setProperty("--hue", (name.charCodeAt(0) * 137) % 360);
  return element;
}

export function badge(count) {
  return count ? make("span.badge", { "aria-label": `${count} unread` }, count > 99 ? "99+" : `${count}`) : null;
}

export function emoji(part) {
  if (!part) return null;
  return part.image ? make("img.emoji", { src: part.image, alt: `:${part.name}:` }) : make("span", {}, part.name);
}
