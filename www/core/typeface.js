// The game's own typeface. It comes once a game can be played, and nothing waits for it.

const FILE = new URL(
  "@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2",
  import.meta.url,
);

/** @type {Promise<unknown> | undefined} */
let loading;

/** Fetched like the wasm, it needs no more of a site's content security policy than that does. */
async function load() {
  const bytes = await (await fetch(FILE)).arrayBuffer();
  const face = new FontFace("Fourfall Outfit", bytes, {
    weight: "100 900",
    featureSettings: '"tnum"',
  });
  document.fonts.add(await face.load());
}

/** Without it, the system's own typeface stays. */
export const loadTypeface = () => {
  loading ??= load().catch(() => {});
  return loading;
};
