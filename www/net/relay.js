// One Nostr relay, as Trystero's meeting place.
//
// Trystero's own client asks for events since the time on this device, so two whose clocks differ
// miss each other. It also keeps its sockets for ever, and does not say when a relay refuses.

import { makeSocket } from "@trystero-p2p/core";
import { createEvent, subscribe } from "@trystero-p2p/nostr";

export class Relay {
  /** It has turned down the last thing that was asked of it. */
  refuses = false;
  /** @type {Map<string, (content: string) => unknown>} */
  #listeners = new Map();
  /** The last announcement, which is made again after a break. @type {[string, string] | undefined} */
  #announcement;
  #client;

  /** @param {string} url */
  constructor(url) {
    this.#client = makeSocket(
      url,
      (data) => this.#hear(data),
      () => this.#resume(),
    );
    /** @type {Promise<Relay>} */
    this.ready = this.#client.ready.then(() => this);
  }

  get isOpen() {
    return this.#client.socket.readyState === WebSocket.OPEN;
  }

  /** Returns what ends the subscription. @type {(topic: string, listener: (content: string) => unknown) => () => void} */
  listen(topic, listener) {
    this.#listeners.set(topic, listener);
    this.#request(topic);
    return () => this.#listeners.delete(topic);
  }

  /** @type {(topic: string, content: string) => Promise<void>} */
  async publish(topic, content) {
    this.#client.send(await createEvent(topic, content));
  }

  /** A relay drops an event that it has seen, so each has a nonce. @type {(topic: string, json: string) => Promise<void>} */
  announce(topic, json) {
    this.#announcement = [topic, json];
    return this.publish(topic, JSON.stringify({ ...JSON.parse(json), nonce: crypto.randomUUID() }));
  }

  close() {
    this.#client.close?.();
  }

  /** With a limit of 0, it asks only for what is yet to come. @param {string} topic */
  #request(topic) {
    const [verb, id, filter] = JSON.parse(subscribe(topic, topic));
    this.#client.send(JSON.stringify([verb, id, { ...filter, since: undefined, limit: 0 }]));
  }

  #resume() {
    for (const topic of this.#listeners.keys()) this.#request(topic);
    if (this.#announcement) this.announce(...this.#announcement);
  }

  /** @param {string} data */
  #hear(data) {
    const [verb, id, payload] = listIn(data);
    if (verb === "OK") this.refuses = payload === false;
    if (verb === "CLOSED") this.refuses = true;
    if (verb === "EVENT" && typeof payload?.content === "string")
      this.#listeners.get(id)?.(payload.content);
  }
}

/** A relay may send anything. @type {(data: string) => any[]} */
function listIn(data) {
  try {
    return [...JSON.parse(data)];
  } catch {
    return [];
  }
}
