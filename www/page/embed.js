// The page on which a site's owner picks options, sees the game as it will be, and copies its HTML.

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const preview = /** @type {HTMLElement} */ (document.querySelector("section"));
const html = /** @type {HTMLTextAreaElement} */ (document.querySelector("textarea"));
const outcome = /** @type {HTMLOutputElement} */ (document.querySelector("output"));

const choices = () =>
  /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));

function chosenGame() {
  const [game, chosen] = [document.createElement("fourfall-game"), choices()];
  for (const name of ["mode", "rules", "theme", "lang"])
    if (chosen[name]) game.setAttribute(name, chosen[name]);
  for (const name of ["opening", "muted", "online"])
    if (chosen[name]) game.toggleAttribute(chosen[name]);
  if (chosen.style) game.style.cssText = chosen.style;
  return game;
}

function showHtml() {
  const script = document.createElement("script");
  script.type = "module";
  script.src = `${choices()
    .folder.trim()
    .replace(/(?<=[^/])$/, "/")}fourfall.js`;
  html.value = `${script.outerHTML}\n${chosenGame().outerHTML.replaceAll('=""', "")}`;
  outcome.value = "";
}

function showPreview() {
  const game = chosenGame();
  // The owner's own settings and saved games would hide what a visitor gets.
  game.setAttribute("storage-key", "preview");
  game.removeAttribute("online");
  preview.replaceChildren(game);
}

async function copy() {
  html.select();
  try {
    await navigator.clipboard.writeText(html.value);
    outcome.value = "Copied.";
  } catch {
    outcome.value = "This browser will not copy it. It is selected, for you to copy.";
  }
}

form.addEventListener("input", ({ target }) => {
  showHtml();
  if (target !== form.elements.namedItem("folder")) showPreview();
});
form.addEventListener("submit", (event) => event.preventDefault());
form.querySelector("button")?.addEventListener("click", copy);
// A browser puts the form's values back after a reload, but only once the page has loaded.
addEventListener("pageshow", () => (showHtml(), showPreview()));
