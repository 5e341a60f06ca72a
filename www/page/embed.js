// The page on which a site's owner picks options, sees the game as it will be, and copies its HTML.
// It is a classic script, since an owner may open it as a file, where no module runs.

{
  const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
  const preview = /** @type {HTMLElement} */ (document.querySelector("section"));
  const html = /** @type {HTMLTextAreaElement} */ (document.querySelector("textarea"));
  const outcome = /** @type {HTMLOutputElement} */ (document.querySelector("output"));
  const isServed = location.protocol !== "file:";
  // The engine knows these too, but this page has to work where the engine cannot load.
  const FIXED_MODES = ["daily", "journey", "master", "drill"];
  const PREVIEW_KEY = "embed-preview-";

  const choices = () =>
    Object.fromEntries(
      [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]),
    );

  const chosenGame = () => {
    const game = document.createElement("fourfall-game");
    const chosen = choices();
    // The form takes Ultra's length in seconds, and the attribute in milliseconds.
    if (chosen.mode === "ultra" && /^\d+$/.test(chosen.goal)) chosen.goal += "000";
    for (const name of ["mode", "rules", "level", "goal", "challenge", "theme", "lang"])
      if (chosen[name]) game.setAttribute(name, chosen[name]);
    for (const name of ["opening", "muted", "online"])
      if (chosen[name]) game.toggleAttribute(chosen[name]);
    if (chosen.style) game.style.cssText = chosen.style;
    return game;
  };

  const chosenStandings = () => {
    const standings = document.createElement("fourfall-standings");
    const { results: src, challenge, theme, lang } = choices();
    for (const [name, value] of Object.entries({ src, challenge, theme, lang }))
      if (value) standings.setAttribute(name, value);
    return src ? [standings] : [];
  };

  /** Tidies a typed folder, because people paste a file's address or leave out the scheme. @param {string} typed */
  const folderOf = (typed) =>
    typed
      .trim()
      .replace(/[^/]*\.(html|js)([?#].*)?$/, "")
      .replace(/^(?=[\w-]+(\.[\w-]+)*\.[a-z]{2,}(:\d+)?(\/|$))/i, "https://")
      .replace(/([^/])$/, "$1/");

  const showHtml = () => {
    const script = document.createElement("script");
    script.type = "module";
    script.src = `${folderOf(choices().folder)}fourfall.js`;
    const elements = [script, chosenGame(), ...chosenStandings()];
    html.value = elements.map(({ outerHTML }) => outerHTML.replaceAll('=""', "")).join("\n");
    outcome.value = "";
  };

  const showAll = () => {
    // A challenge is a whole game, and some modes have one set of rules for everyone.
    const isChallenge = !!choices().challenge;
    for (const field of [form.mode, form.opening]) field.disabled = isChallenge;
    for (const field of [form.rules, form.level, form.goal])
      field.disabled = isChallenge || FIXED_MODES.includes(choices().mode);
    form.results.disabled = !isChallenge;
    showHtml();
    if (!isServed) return;
    const game = chosenGame();
    // Each preview gets its own storage, so that it shows what a new visitor would see.
    game.setAttribute("storage-key", PREVIEW_KEY + Date.now());
    game.removeAttribute("online");
    preview.replaceChildren(game);
  };

  const forgetOldPreviews = async () => {
    for (const { name } of await indexedDB.databases())
      if (name?.startsWith(`fourfall/${PREVIEW_KEY}`)) indexedDB.deleteDatabase(name);
  };

  const copy = async () => {
    html.select();
    try {
      await navigator.clipboard.writeText(html.value);
      outcome.value = "Copied.";
    } catch {
      outcome.value = "This browser will not copy it. It is selected, for you to copy.";
    }
  };

  // A game at a site's root is that site, and not yet a copy in the owner's folder.
  const ownFolder = new URL(".", location.href).pathname;
  if (isServed && ownFolder !== "/") form.folder.defaultValue = ownFolder;
  form.challenge.defaultValue = new URLSearchParams(location.search).get("challenge") ?? "";
  form.addEventListener("input", ({ target }) =>
    target === form.folder || target === form.results ? showHtml() : showAll(),
  );
  form.addEventListener("submit", (event) => event.preventDefault());
  form.querySelector("button")?.addEventListener("click", copy);
  // A browser puts the form's values back after a reload, but only once the page has loaded.
  addEventListener("pageshow", () => forgetOldPreviews().finally(showAll));
}
