// What the game's own page does, and a site that embeds the game must be spared.
// It is a classic script, because a page opened as a file cannot load modules.

{
  const game = /** @type {HTMLElement} */ (document.querySelector("fourfall-game"));

  if (location.protocol === "file:") {
    /** @type {HTMLElement} */ (game.firstElementChild).textContent =
      "A browser will not run this game from a file. Serve it instead: run “npm start” in the " +
      "project, or “python3 -m http.server” in its dist folder, and open the address shown.";
  }

  customElements.whenDefined("fourfall-game").then(() => game.focus());

  // The offline copy is fetched after the game, so that it never slows the first load.
  customElements
    .whenDefined("fourfall-game")
    .then(() => Reflect.get(game, "ready"))
    .then(() => navigator.serviceWorker.register("sw.js"))
    .catch(() => {});
}
