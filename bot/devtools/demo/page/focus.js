// The keyboard's place among the messages.

import { byId } from "./dom.js";

/** Any part of a message counts, and the middle of a control. */
export function inView(element) {
  const [box, view] = [element, byId("scroller")].map((each) => each.getBoundingClientRect());
  const inset = element.matches("article") ? 1 : box.height / 2;
  return box.bottom - inset > view.top && box.top + inset < view.bottom;
}

/** On the control that `was` focused, or else the usual way on, or else the message. Never out of view. */
export function focusIn(message, was) {
  if (!message) return;
  const controls = [...message.querySelectorAll("[data-control]:enabled")].filter(inView);
  const same = controls.find((control) => control.dataset.control === was?.dataset.control);
  const usual = controls.find((control) => control.matches(".primary, .success, .select"));
  (same ?? usual ?? message).focus({ preventScroll: true });
}
