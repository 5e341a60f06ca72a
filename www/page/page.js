// What the game's own page does, and a site that embeds the game must be spared.

const game = /** @type {HTMLElement} */ (document.querySelector("fourfall-game"));

customElements.whenDefined("fourfall-game").then(() => game.focus());
