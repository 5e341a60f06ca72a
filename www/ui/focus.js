// Moves the focus among a screen's controls, and never lets it fall out of the game.

const FOCUSABLE = ":is(button, select, input, textarea, [tabindex]):not(:disabled, [hidden])";

export class Focus {
  #root;
  #overlay;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} overlay
   */
  constructor(root, overlay) {
    this.#root = root;
    this.#overlay = overlay;
  }

  /** The control of the screen that has the focus. */
  get control() {
    return this.#focused === this.#root ? null : this.#focused;
  }

  get main() {
    const controls = this.#controls;
    return controls.find((control) => control.matches(".primary")) ?? controls.at(0);
  }

  /** Removing a focused control would look like the player leaving. Returns whether the game has the focus. */
  retreat() {
    if (this.#focused) this.#root.focus({ preventScroll: true });
    return !!this.#focused;
  }

  /** If `change` removes the focused control, the next one takes over. @param {() => void} change */
  keepThrough(change) {
    const { control } = this;
    const place = control ? [...this.#overlay.querySelectorAll(FOCUSABLE)].indexOf(control) : -1;
    change();
    if (!control || control.isConnected) return;
    const heir = /** @type {HTMLElement | undefined} */ (
      this.#overlay.querySelectorAll(FOCUSABLE)[place]
    );
    (heir ?? this.#root).focus({ preventScroll: true });
  }

  /** @type {(across: number, down: number) => void} */
  move(across, down) {
    if (across && adjust(this.control, across)) return;
    const all = this.#controls;
    // A screen that is only read has nothing else to scroll it.
    if (all.length === 1 && down)
      this.#overlay.scrollBy(0, (down * this.#overlay.clientHeight) / 4);
    const place = this.control ? all.indexOf(this.control) : -1;
    const next = place < 0 ? this.main : all.at((place + across + down) % all.length);
    next?.focus({ preventScroll: all.length === 1 });
  }

  /** Goes to the first control of the next section, or of the one before. @param {number} step */
  leap(step) {
    const sectionOf = (/** @type {Element | null} */ control) => control?.closest(".screen > *");
    const all = this.#controls;
    const firsts = all.filter((control, place) => sectionOf(control) !== sectionOf(all[place - 1]));
    const place = firsts.findIndex((first) => sectionOf(first) === sectionOf(this.control));
    firsts.at((Math.max(0, place) + step) % firsts.length)?.focus();
  }

  get #focused() {
    const { activeElement } = /** @type {ShadowRoot} */ (this.#root.getRootNode());
    return /** @type {HTMLElement | null} */ (activeElement);
  }

  get #controls() {
    const all = /** @type {HTMLElement[]} */ ([...this.#overlay.querySelectorAll(FOCUSABLE)]);
    return all.filter((control) => control.getClientRects().length);
  }
}

/**
 * Sideways steps a list or a number, which leaves up and down free to move among the controls.
 * @param {Element | null} control
 * @param {number} step
 */
function adjust(control, step) {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && control.max) {
    control.stepUp(step);
    control.dispatchEvent(new Event("input"));
  } else return false;
  return control.dispatchEvent(new Event("change"));
}
