// What a phone's lock screen would show: the first line of a message that notifies, and nothing else of it.

import { avatar, byId, make } from "./dom.js";
import { placeName } from "./places.js";

const SHOWN_MS = 7000;

/** One at a time, so that little is covered. A turn notifies in its thread and by DM, and the DM is listed last. */
export function notify({ notifications, places, place: openKey }) {
  const notification = notifications.findLast((each) => each.place !== openKey) ?? notifications.at(-1);
  const showsElsewhere = byId("notifications").querySelector(`a:not([href="#${openKey}"])`);
  if (!notification || (notification.place === openKey && showsElsewhere)) return;
  const place = places.find((each) => each.key === notification.place);
  const line = notification.line ? make("span.line", {}, notification.line) : make("i.line", {}, "(no text)");
  const banner = make(
    "a.notification",
    { href: `#${place.key}`, onclick: clearNotifications },
    avatar("Turnpost", true),
    make("span.words", {}, make("small", {}, `Notification · ${placeName(place)}`), line),
  );
  byId("notifications").replaceChildren(banner);
  setTimeout(() => banner.remove(), SHOWN_MS);
}

export function clearNotifications() {
  byId("notifications").replaceChildren();
}
