// Connects the page's parts to the server. The person is kept for this tab, and the place is in the address.

import { Bar } from "./bar.js";
import { Composer } from "./composer.js";
import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { drawGuide, noteUse, setUpGuide } from "./guide.js";
import { showModal } from "./modal.js";
import { clearNotifications, notify } from "./notifications.js";
import { drawPlaces, setUpDrawer } from "./places.js";
import { Timeline } from "./timeline.js";
import { refreshTimes, setNow } from "./times.js";

const CLOCK_REFRESH_MS = 5000;

let connection;
let place;
let pending = 0;

const bar = new Bar({ become: connect, skip: (seconds) => act({ do: "skip", seconds }) });

const timeline = new Timeline({
  use(message, element, control, values, onAnswered) {
    noteUse(element, place === "dm");
    return act({ do: values ? "choose" : "press", message, control, values }, onAnswered);
  },
  dismiss: (message) => act({ do: "dismiss", message }),
  earlier: () => ask({ do: "earlier" }),
  hold: (message) => ask({ do: "hold", message }),
});

const composer = new Composer({
  say: (text) => act({ do: "say", text }),
  command: (name, given) => act({ do: "command", name, given }),
  suggest: (name, option, typed, given) => ask({ do: "suggest", name, option, typed, given }),
  showError,
});

async function ask(request, onAnswered) {
  document.body.setAttribute("aria-busy", ++pending > 0);
  const reply = await connection.request({ place, ...request }, onAnswered);
  document.body.setAttribute("aria-busy", --pending > 0);
  if (reply.modal) showModal(reply.modal, async (values) => (await ask({ do: "submit", values })).error);
  return reply;
}

async function act(request, onAnswered) {
  showError("");
  clearNotifications();
  const reply = await ask(request, onAnswered);
  if (reply.error) showError(reply.error);
  return reply;
}

function showError(text) {
  byId("error").textContent = text;
  byId("error").hidden = !text;
}

function onUpdate(update) {
  sessionStorage.setItem("person", update.me);
  setNow(update.now);
  composer.commands = update.commands ?? composer.commands;
  bar.draw(update);
  drawPlaces(update);
  if (update.just_opened) {
    place = update.place;
    history.replaceState(null, "", `#${place}`);
    clearNotifications();
    timeline.open(update);
  } else {
    timeline.update(update);
  }
  drawGuide();
  notify(update);
}

function onLost() {
  connection.close();
  document.body.append(byId("ended").content.cloneNode(true));
  document.querySelector("dialog.ended").showModal();
}

function openPlace() {
  const [key, message] = location.hash.slice(1).split("/");
  return act({ do: "open", place: key || null, message: /^\d+$/.test(message) ? message : null });
}

function connect(person) {
  connection?.close();
  timeline.clear();
  composer.clear();
  connection = new Connection(person, { onUpdate, onLost });
  openPlace();
}

setUpDrawer();
setUpGuide();
addEventListener("hashchange", openPlace);
document.addEventListener("visibilitychange", () => ask({ do: "reading", reading: !document.hidden }));
document.addEventListener("click", (event) => {
  const command = event.target.closest("[data-command]")?.dataset.command;
  if (command) composer.begin(command);
  // A link to the open place does not change the address.
  if (event.target.closest("a")?.getAttribute("href") === location.hash) openPlace();
});
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.target.closest("textarea, input, dialog")) {
    event.preventDefault();
    composer.begin("/");
  }
});
setInterval(() => {
  refreshTimes(document);
  bar.drawClock();
}, CLOCK_REFRESH_MS);
connect(sessionStorage.getItem("person"));
