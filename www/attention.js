// Whether the player is with this game: it has the focus, in a window that is active and shown.

/**
 * @param {HTMLElement} root
 * @param {(isAttended: boolean) => void} onChange
 * @param {AbortSignal} signal
 */
export function watchAttention(root, onChange, signal) {
  const leave = () => onChange(false);
  const check = () => onChange(!document.hidden && root.matches(":focus-within"));
  root.addEventListener("focusin", () => onChange(!document.hidden), { signal });
  root.addEventListener(
    "focusout",
    ({ relatedTarget }) => root.contains(/** @type {Node | null} */ (relatedTarget)) || leave(),
    { signal },
  );
  addEventListener("blur", leave, { signal });
  addEventListener("focus", check, { signal });
  document.addEventListener("visibilitychange", check, { signal });
}
