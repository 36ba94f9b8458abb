// The list of places, which is a drawer on a phone, and the name of the open one.

import { badge, byId, icon, make } from "./dom.js";

const BEGINNINGS = {
  channel: "A channel of the server. A lobby can open here, and each game gets a thread.",
  thread: "This thread is the table. Everybody in the server can read it.",
  private: "A private thread. Only its members, and anyone with Manage Threads, can read it.",
  dm: "Your DMs with the bot. Your hand arrives here on your turn, and nobody else sees it.",
};

let drawn = "";

export const placeName = (place) => (place.kind === "dm" ? "Your DMs" : place.name);

export function setUpDrawer() {
  byId("show-places").addEventListener("click", () => showDrawer(true));
  byId("scrim").addEventListener("click", () => showDrawer(false));
  byId("sidebar").addEventListener("click", (event) => event.target.closest("a, button") && showDrawer(false));
  addEventListener("keydown", (event) => event.key === "Escape" && showDrawer(false));
}

export function drawPlaces({ places, place: key }) {
  const wanted = JSON.stringify([places, key]);
  if (wanted === drawn) return;
  drawn = wanted;

  const focused = document.activeElement.closest("#places a")?.hash;
  const links = (...kinds) => places.filter((place) => kinds.includes(place.kind)).map((place) => link(place, key));
  byId("places").replaceChildren(
    make("h2", {}, "Server"),
    ...links("channel", "thread"),
    make("h2", {}, "Direct messages"),
    ...links("dm"),
  );
  [...byId("places").querySelectorAll("a")].find((each) => each.hash === focused)?.focus();

  const open = places.find((place) => place.key === key);
  const pings = places.reduce((sum, place) => sum + place.pings, 0);
  const mark = badge(pings) ?? (places.some((place) => place.unread) ? make("span.dot") : "");
  byId("show-places").replaceChildren(icon("menu"), mark);
  byId("title").replaceChildren(icon(open.kind), make("span", {}, placeName(open)));
  const beginning = BEGINNINGS[open.private ? "private" : open.kind];
  byId("beginning").replaceChildren(icon(open.kind), make("b", {}, placeName(open)), beginning);
  document.title = `${pings ? `(${pings}) ` : ""}${placeName(open)} · Turnpost demo`;
}

function link(place, openKey) {
  return make(
    `a.${place.kind}${place.unread ? ".unread" : ""}`,
    { href: `#${place.key}`, "aria-current": place.key === openKey && "page" },
    icon(place.kind),
    make("span.words", {}, make("span", {}, placeName(place)), place.line && make("small", {}, place.line)),
    badge(place.pings) ?? (place.unread && make("span.dot", { role: "img", "aria-label": "unread" })),
  );
}

function showDrawer(shown) {
  document.body.classList.toggle("drawer-open", shown);
  byId("show-places").setAttribute("aria-expanded", shown);
}
