// The base class of whatever tells others that it has changed. A listener ends with its signal.

export class Notifier extends EventTarget {
  /**
   * @param {() => unknown} listener
   * @param {AbortSignal} signal
   */
  watch(listener, signal) {
    this.addEventListener("change", listener, { signal });
  }

  /** @protected */
  notify() {
    this.dispatchEvent(new Event("change"));
  }
}
