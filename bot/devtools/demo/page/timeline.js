// The messages of the open place, and keeping the right one in view as they change.

import { byId } from "./dom.js";
import { focusIn, inView } from "./focus.js";
import { messageElement } from "./message.js";
import { refreshTimes } from "./times.js";

const NEAR_END = 40;
const MARGIN = 8;

const controlIn = (message, customId) => message?.querySelector(`[data-control="${CSS.escape(customId)}"]`);
const topOf = (element) => element?.getBoundingClientRect().top;

export class Timeline {
  #scroller = byId("scroller");
  #list = byId("messages");
  #elements = new Map();
  #requests;
  #atEnd = true;
  #notedTop = 0;
  /** The control that was last used and its message, until the bot rests, and whether new messages have come. */
  #used = null;

  /** `requests` has `use`, `dismiss`, `earlier` and `hold`, each of which asks the server. */
  constructor(requests) {
    this.#requests = requests;
    this.#scroller.addEventListener("scroll", () => {
      // The end also slips out of view when a tip or a keyboard takes room, which is not the reader's doing.
      if (!this.#atEnd || this.#scroller.scrollTop < this.#notedTop) this.#noteScroll();
    });
    const keepAtEnd = new ResizeObserver(() => this.#atEnd && this.#toEnd());
    keepAtEnd.observe(this.#scroller);
    keepAtEnd.observe(byId("history"));
    byId("to-newest").addEventListener("click", () => this.#toEnd());
    byId("earlier").addEventListener("click", requests.earlier);
    new IntersectionObserver((entries) => entries.at(-1).isIntersecting && requests.earlier()).observe(byId("earlier"));
  }

  clear() {
    this.#elements.clear();
    this.#list.replaceChildren();
    this.#atEnd = true;
    this.#used = null;
    for (const id of ["to-newest", "earlier", "beginning"]) byId(id).hidden = true;
  }

  /** Draws a place afresh, at its end or at the message that a link named. */
  open(update) {
    this.clear();
    this.#draw(update);
    const linked = this.#elements.get(update.linked);
    if (linked) this.#scrollTo(linked, "top");
    else this.#toEnd();
    linked?.classList.add("linked");
    // Tab then leads to this message's controls, and not through all the earlier ones.
    if (!document.activeElement.matches("textarea")) {
      (linked ?? this.#list.lastElementChild)?.focus({ preventScroll: true });
    }
  }

  update(update) {
    const before = new Map(this.#elements);
    const newest = BigInt(this.#list.lastElementChild?.dataset.id ?? 0);
    const anchor = this.#firstInView(new Set(update.order));
    const focused = this.#list.contains(document.activeElement) ? document.activeElement : null;
    const focusWasInView = focused && inView(focused);
    const usedTop = this.#used && topOf(controlIn(before.get(this.#used.id), this.#used.customId));
    this.#draw(update);

    const isNew = (message) => BigInt(message.id) > newest || before.get(message.id)?.querySelector(".thinking");
    const arrived = update.messages.filter(isNew);
    const answer = arrived.findLast((message) => [message.asker, message.author].includes(update.me));
    const edited = update.messages.find((message) => message.id === this.#used?.id);
    const shown = this.#elements.get(answer?.id ?? edited?.id);

    if (anchor) this.#scroller.scrollTop += this.#elements.get(anchor.id).getBoundingClientRect().top - anchor.top;
    if (answer) this.#revealAnswer(shown);
    else if (arrived.length && (this.#atEnd || this.#used)) this.#toEnd();
    else if (edited && !this.#used.broughtNews) this.#revealEdit(shown, before.get(edited.id), usedTop);
    else if (this.#atEnd) this.#toEnd();
    else if (arrived.length) byId("to-newest").hidden = false;
    if (this.#used && arrived.length) this.#used.broughtNews = true;

    if (!focused) return;
    if (answer || !focused.isConnected) {
      focusIn(shown ?? this.#elements.get(focused.closest("article").dataset.id), focused);
    }
    this.#keepFocusInView(focusWasInView, arrived.length > 0);
  }

  /** Enter must never press what cannot be seen. */
  #keepFocusInView(wasInView, hasArrivals) {
    const active = document.activeElement;
    const newest = [...this.#list.children].findLast(inView);
    if (!this.#list.contains(active)) (newest ?? this.#scroller).focus({ preventScroll: true });
    else if (wasInView && !inView(active)) focusIn(newest);
    else if (hasArrivals && this.#atEnd && active.matches("article")) focusIn(newest);
  }

  #draw(update) {
    for (const message of update.messages) {
      const element = messageElement(message, {
        use: (control, customId, values) => this.#use(message.id, control, customId, values),
        dismiss: () => this.#requests.dismiss(message.id),
      });
      this.#elements.get(message.id)?.replaceWith(element);
      this.#elements.set(message.id, element);
    }
    const kept = new Set(update.order);
    for (const [id, element] of this.#elements) {
      if (!kept.has(id)) {
        element.remove();
        this.#elements.delete(id);
      }
    }
    let next = null;
    for (const id of update.order.toReversed()) {
      const element = this.#elements.get(id);
      if (!element.isConnected) this.#list.insertBefore(element, next);
      next = element;
    }
    byId("earlier").hidden = !update.has_earlier;
    byId("beginning").hidden = update.has_earlier;
    refreshTimes(this.#list);
  }

  async #use(id, control, customId, values) {
    if (control.classList.contains("waiting")) return;
    const used = (this.#used = { id, customId, broughtNews: false });
    const { promise: answered, resolve: onAnswered } = Promise.withResolvers();
    control.classList.add("waiting");
    answered.then(() => control.classList.remove("waiting"));
    await this.#requests.use(id, control, customId, values, onAnswered);
    onAnswered();
    if (this.#used === used) this.#used = null;
  }

  /** The bot may post something more just after its answer, such as a ballot. */
  #revealAnswer(element) {
    const last = this.#list.lastElementChild;
    const withTheRest = last.getBoundingClientRect().bottom - element.getBoundingClientRect().top;
    if (withTheRest <= this.#scroller.clientHeight) return this.#toEnd();
    this.#reveal(element);
    if (element !== last && !this.#atEnd) byId("to-newest").hidden = false;
  }

  /** A message that is taller than the screen is shown from its top, unless it ends in a question. */
  #reveal(element) {
    if (this.#fits(element)) return this.#scrollTo(element, "nearest");
    const asking = element.querySelector("[data-asks]:enabled");
    const asksLate = asking && topOf(asking) - topOf(element) > element.offsetHeight / 2;
    this.#scrollTo(element, asksLate ? "bottom" : "top");
    if (asking) this.#scrollTo(asking.parentElement, "nearest");
  }

  /** The used control stays where it was, unless a new heading shows that it led to another page. */
  #revealEdit(element, old, usedTop) {
    const words = (message, selector) => [...message.querySelectorAll(selector)].map((each) => each.textContent).join();
    const unchanged = (selector) => words(element, selector) === words(old, selector);
    const control = controlIn(element, this.#used.customId);
    const picture = element.querySelector(".picture");
    if (control && usedTop !== undefined && unchanged("h1, h2, h3")) {
      this.#scroller.scrollTop += topOf(control) - usedTop;
      this.#noteScroll();
    } else if (picture && unchanged(".text") && !this.#fits(element)) this.#scrollTo(picture, "nearest");
    else this.#reveal(element);
  }

  #fits(element) {
    return element.offsetHeight <= this.#scroller.clientHeight;
  }

  #scrollTo(element, edge) {
    const [box, view] = [element.getBoundingClientRect(), this.#scroller.getBoundingClientRect()];
    const [top, bottom] = [box.top - view.top, box.bottom - view.bottom + MARGIN];
    this.#scroller.scrollTop += { top, bottom, nearest: Math.min(top, Math.max(bottom, 0)) }[edge];
    this.#noteScroll();
  }

  #toEnd() {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
    this.#noteScroll();
  }

  #noteScroll() {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
    const atEnd = scrollHeight - scrollTop - clientHeight < NEAR_END;
    if (atEnd) byId("to-newest").hidden = true;
    if (atEnd !== this.#atEnd) this.#requests.hold(atEnd ? null : this.#list.firstElementChild?.dataset.id ?? null);
    [this.#atEnd, this.#notedTop] = [atEnd, scrollTop];
  }

  #firstInView(staying) {
    const edge = this.#scroller.getBoundingClientRect().top;
    for (const element of this.#list.children) {
      const { top, bottom } = element.getBoundingClientRect();
      if (bottom > edge && staying.has(element.dataset.id)) return { id: element.dataset.id, top };
    }
    return null;
  }
}
