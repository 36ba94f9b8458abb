// One message: who sent it and when, its parts, and the note under a private answer.

import { component, download, framed, gallery } from "./components.js";
import { avatar, icon, make, markdown } from "./dom.js";

export function messageElement(message, { use, dismiss }) {
  const body = make(
    "div.parts",
    {},
    message.thinking && make("p.thinking", {}, `${message.author} is thinking…`),
    markdown(message.html),
    gallery(message.files.filter((file) => file.width)),
    message.files.filter((file) => !file.width).map(download),
    message.embeds.map(embed),
    message.components.map((part) => component(part, use)),
    message.thread && threadLink(message.thread),
    message.private && privateNote(dismiss),
  );
  const element = make(
    "article.message",
    { "data-id": message.id, tabindex: -1 },
    message.command && make("p.asked", {}, `${message.asker} used `, make("span.mention", {}, `/${message.command}`)),
    avatar(message.author, message.from_bot),
    make(
      "header",
      {},
      make("b", {}, message.author),
      message.from_bot && make("span.app", {}, "APP"),
      make("time", { "data-moment": message.moment, "data-style": "sent" }),
    ),
    body,
  );
  element.classList.toggle("private", message.private);
  element.classList.toggle("pings-me", message.pings_me);
  return element;
}

function embed(part) {
  return framed(part.colour, [
    part.author && make("small", {}, part.author),
    part.title && make("b", {}, part.title),
    markdown(part.html),
    ...part.fields.map((field) => make("div", {}, make("b", {}, field.name), markdown(field.html))),
    part.thumbnail && make("div.thumbnail", {}, gallery([part.thumbnail])),
    part.image && gallery([part.image]),
    part.footer && make("small", {}, part.footer),
  ]);
}

function threadLink(thread) {
  const words = make("span", {}, thread.name, make("small", {}, "Open the thread"));
  return make("a.thread-link", { href: `#${thread.key}` }, icon("thread"), words);
}

function privateNote(dismiss) {
  const button = make("button", { type: "button", onclick: dismiss }, "Dismiss message");
  return make("p.private-note", {}, icon("eye"), "Only you can see this · ", button);
}
