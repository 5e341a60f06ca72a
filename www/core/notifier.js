// The base of every part that others follow. A follower stops hearing when its signal is aborted.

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
