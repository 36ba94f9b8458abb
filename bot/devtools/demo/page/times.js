// Times by the demo's clock, which may have been moved ahead of the browser's.

const FORMATS = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
  clock: { weekday: "short", hour: "numeric", minute: "2-digit" },
};
const UNITS = { year: 365 * 86400, month: 30 * 86400, day: 86400, hour: 3600, minute: 60 };

const formats = Object.fromEntries(
  Object.entries(FORMATS).map(([style, options]) => [style, new Intl.DateTimeFormat(undefined, options)]),
);
const relative = new Intl.RelativeTimeFormat("en");
let ahead = 0;

export const now = () => Date.now() / 1000 + ahead;

export function setNow(moment) {
  ahead = moment - Date.now() / 1000;
}

/** A style is one of Discord's letters, "clock", or "sent" for the head of a message. */
export function format(moment, style) {
  if (style === "R") return fromNow(moment - now());
  if (style !== "sent") return formats[style].format(moment * 1000);
  const day = format(moment, "d");
  if (day === format(now(), "d")) return format(moment, "t");
  return day === format(now() - UNITS.day, "d") ? `Yesterday at ${format(moment, "t")}` : format(moment, "s");
}

export function refreshTimes(root) {
  for (const time of root.querySelectorAll("time[data-moment]")) {
    const text = format(Number(time.dataset.moment), time.dataset.style);
    if (time.textContent !== text) time.textContent = text;
  }
}

function fromNow(seconds) {
  const unit = Object.keys(UNITS).find((name) => Math.abs(seconds) >= UNITS[name] * 0.98);
  if (unit) return relative.format(Math.round(seconds / UNITS[unit]), unit);
  return seconds > 1 ? "in under a minute" : "just now";
}
