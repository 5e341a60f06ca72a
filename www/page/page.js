// What only the game's own page does: it takes the focus, and installs the offline copy.
// It is a classic script in old syntax, because it has to run where the game's module cannot.

{
  const game = /** @type {HTMLElement} */ (document.querySelector("fourfall-game"));

  // Deferred scripts run in order, so by now the game's script has run or failed.
  if (!customElements.get("fourfall-game")) {
    game.dataset.trouble = location.protocol === "file:" ? "file" : "script";
  } else {
    // In a frame, the page around it decides who has the focus.
    if (window === top) game.focus();

    // Nothing else here takes keys, so after a Tab the next key leads back to the game.
    addEventListener("keydown", ({ key, target }) => {
      if (target === document.body && key !== "Tab") game.focus();
    });

    // The offline copy is fetched after the game, so that it never slows the first load.
    Reflect.get(game, "ready")
      .then(() => navigator.serviceWorker.register("sw.js"))
      .catch(() => {});
  }
}
