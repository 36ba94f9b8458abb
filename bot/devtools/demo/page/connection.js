// The WebSocket to the demo, for one person. Every reply comes with an update of the page.

export class Connection {
  #socket;
  #ready;
  #waiting = new Map();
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
        const { update, reply } = JSON.parse(event.data);
        onUpdate(update);
        if (reply) this.#settle(reply.id, reply);
      },
      { signal },
    );
  }

  /** Resolves to the reply, which has an `error` if the request was refused. */
  request(request) {
    if (this.#socket.readyState > WebSocket.OPEN) return Promise.resolve({});
    const id = ++this.#lastId;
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
  }
}
