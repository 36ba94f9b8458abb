// The demo's own two controls: who you are, and the clock.

import { avatar, badge, byId, icon, make } from "./dom.js";
import { chooseFrom } from "./menu.js";
import { format, now } from "./times.js";

const HOUR = 3600;
const SKIPS = [
  { label: "1 hour", value: HOUR },
  { label: "8 hours", value: 8 * HOUR },
  { label: "1 day", value: 24 * HOUR, description: "Long enough for a reminder" },
  { label: "3 days", value: 72 * HOUR },
  { label: "1 week", value: 168 * HOUR },
];

export class Bar {
  #people = [];
  #me = "";

  constructor({ become, skip }) {
    byId("clock").append(icon("clock"), make("span"));
    byId("clock").addEventListener("click", () => this.#moveClock(skip));
    byId("me").addEventListener("click", async () => {
      const options = this.#people.map((person) => this.#option(person));
      const chosen = await chooseFrom(byId("me"), { title: "Be somebody else", options });
      if (chosen && chosen[0] !== this.#me) become(chosen[0]);
    });
  }

  draw({ people, me }) {
    if (JSON.stringify([people, me]) !== JSON.stringify([this.#people, this.#me])) {
      [this.#people, this.#me] = [people, me];
      const othersWait = people.some((person) => person.pings && person.name !== me);
      byId("me").replaceChildren(avatar(me), make("span", {}, me), othersWait ? make("span.dot") : "", icon("down"));
      byId("me").setAttribute("aria-label", `You are ${me}. Be somebody else`);
    }
    this.drawClock();
  }

  drawClock() {
    byId("clock").lastChild.textContent = format(now(), "clock");
  }

  async #moveClock(skip) {
    const clock = byId("clock");
    if (clock.classList.contains("waiting")) return;
    const title = `It is ${format(now(), "clock")}. Move the clock on by`;
    const chosen = await chooseFrom(clock, { title, options: SKIPS });
    if (!chosen) return;
    clock.classList.add("waiting");
    await skip(chosen[0]);
    clock.classList.remove("waiting");
  }

  #option(person) {
    return {
      label: person.name,
      value: person.name,
      description: person.moderator && "Moderator",
      default: person.name === this.#me,
      before: avatar(person.name),
      after: badge(person.pings),
    };
  }
}
