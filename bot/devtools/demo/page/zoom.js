// A picture over the whole page. Pressing it shows it larger, around the point that was pressed.

import { showDialog } from "./dialog.js";
import { icon, make } from "./dom.js";

export function zoom(file) {
  const image = make("img", { src: file.src, alt: file.alt });
  const picture = make("button.enlarge", { type: "button", "aria-pressed": "false", onclick: toggle }, image);
  const dialog = make(
    "dialog.zoom",
    { "aria-label": file.name },
    picture,
    make(
      "nav",
      {},
      make("a.pill", { href: file.src, download: file.name }, icon("file"), "Save"),
      make("button.pill", { type: "button", onclick: () => dialog.close() }, icon("close"), "Close"),
    ),
  );
  showDialog(dialog);

  function toggle(event) {
    const before = image.getBoundingClientRect();
    const byKey = event.detail === 0;
    const across = byKey ? 0.5 : (event.clientX - before.left) / before.width;
    const down = byKey ? 0.5 : (event.clientY - before.top) / before.height;
    dialog.style.setProperty("--enlarged", `${Math.max(before.width * 1.5, Math.min(file.width, before.width * 3))}px`);
    picture.setAttribute("aria-pressed", dialog.classList.toggle("enlarged"));
    dialog.scrollTo(across * image.width - dialog.clientWidth / 2, down * image.height - dialog.clientHeight / 2);
  }
}
