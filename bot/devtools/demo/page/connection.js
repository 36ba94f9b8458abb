// The WebSocket to the demo, for one person. Every reply comes with an update of the page.

export class Connection {
  #socket;
  #ready;
  #waiting = new Map();
  #onAnswered = new Map();
  #lastId = 0;
  #ignoring = new AbortController();

  constructor(person, { onUpdate, onLost }) {
    const { signal } = this.#ignoring;
    this.#socket = new WebSocket(`ws://${location.host}/socket?person=${encodeURIComponent(person ?? "")}`);
    this.#ready = new Promise((resolve) => this.#socket.addEventListener("open", resolve));
    this.#socket.addEventListener("close", onLost, { signal });
    this.#socket.addEventListener(
      "message",
      (event) => {
        const { update, answered, reply } = JSON.parse(event.data);
        onUpdate(update);
        this.#onAnswered.get(answered)?.();
        if (reply) this.#settle(reply.id, reply);
      },
      { signal },
    );
  }

  /**
   * Resolves to the reply, which has an `error` if the request was refused. A reply waits until the bot rests,
   * and `onAnswered` is called sooner, when the bot has answered this request.
   */
  request(request, onAnswered) {
    if (this.#socket.readyState > WebSocket.OPEN) return Promise.resolve({});
    const id = ++this.#lastId;
    this.#onAnswered.set(id, onAnswered);
    this.#ready.then(() => this.#socket.send(JSON.stringify({ id, ...request })));
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** Nothing that is still on its way reaches the page, which may by then be somebody else's. */
  close() {
    this.#ignoring.abort();
    this.#socket.close();
    for (const id of this.#waiting.keys()) this.#settle(id, {});
  }

  #settle(id, reply) {
    this.#waiting.get(id)(reply);
    this.#waiting.delete(id);
    this.#onAnswered.delete(id);
  }
}
