// A newcomer's three tips, one sentence each, in the order that a first move calls for them.

import { byId, icon, make } from "./dom.js";

const [PRESS, PICK, DMS, DONE] = [0, 1, 2, 3];

const step = () => Number(sessionStorage.getItem("tip"));

export function setUpGuide() {
  const close = byId("guide").lastElementChild;
  close.append(icon("close"));
  close.addEventListener("click", () => goTo(DONE));
}

/** Called with each button or menu that is used. */
export function noteUse(control, inDms) {
  if (inDms) goTo(DONE);
  else if (step() !== PRESS) goTo(Math.min(step() + 1, DONE));
  else if (control.matches(".pointed-at")) goTo(PICK);
  else if (control.closest(".private")) goTo(DMS);
}

export function drawGuide() {
  const post = [...document.querySelectorAll(".message:not(.private)")].at(-1);
  const button = step() === PRESS && post?.matches(".pings-me") && post.querySelector(".primary");
  for (const each of document.querySelectorAll(".pointed-at")) each.classList.toggle("pointed-at", each === button);
  if (button) button.classList.add("pointed-at");

  const atTable = document.querySelector(".message.private");
  const words = {
    [PRESS]: button && ["It is your move: press ", make("button", { type: "button", onclick: press }, button.textContent), "."],
    [PICK]: atTable && ["This panel is yours alone: pick an answer, or look at your Hand or the Board first."],
    [DMS]: atTable && ["Each turn also arrives in ", make("a", { href: "#dm" }, "your DMs"), "."],
  }[step()];
  byId("guide").hidden = !words;
  const [shown, tip] = [byId("guide").querySelector("p"), make("span", {}, words || [])];
  if (shown.textContent !== tip.textContent) shown.replaceChildren(tip);
}

function press() {
  const button = document.querySelector(".pointed-at");
  button.focus();
  button.click();
}

function goTo(number) {
  sessionStorage.setItem("tip", number);
  drawGuide();
}
