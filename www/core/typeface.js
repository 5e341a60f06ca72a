// The game's own typeface. It loads after the engine, so that it never delays the first move.

const FILE = new URL(
  "@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2",
  import.meta.url,
);

/** @type {Promise<unknown> | undefined} */
let loading;

/** Uses fetch, as the wasm does, so that a site's content security policy needs no `font-src`. */
async function load() {
  const bytes = await (await fetch(FILE)).arrayBuffer();
  const face = new FontFace("Fourfall Outfit", bytes, {
    weight: "100 900",
    featureSettings: '"tnum"',
  });
  document.fonts.add(await face.load());
}

/** Never rejects: if the download fails, the system's typeface stays. */
export const loadTypeface = () => {
  loading ??= load().catch(() => {});
  return loading;
};
