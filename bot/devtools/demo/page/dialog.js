// What menus, modals and zoomed pictures share: a dialog that a press outside it closes.

export function showDialog(dialog) {
  dialog.addEventListener("close", () => dialog.remove());
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
  dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
}
