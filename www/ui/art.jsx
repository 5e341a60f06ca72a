// A small picture of pieces, drawn from text, in the theme's colours.

/**
 * Cells of one letter join. X is garbage, and a small letter is a piece that is still falling.
 * @param {{ text: string }} props The text has the rows from the top, with a space between them.
 */
export function Art({ text }) {
  const rows = text.split(" ");
  /** A thick, round stroke fills each shape out to its cells. @type {Record<string, string>} */
  const shapes = {};
  /** @type {Record<string, string>} */
  const studs = {};
  rows.forEach((row, y) =>
    [...row].forEach((letter, x) => {
      if (letter === ".") return;
      const has = (across = 0, down = 0) =>
        rows[y + down]?.[x + across] === letter && !(down && letter === "X");
      const corner = `M${x * 10 + 2.4} ${y * 10 + 2.4}`;
      const box = (wide = 0, tall = 0) => `${corner}h${5.2 + wide}v${5.2 + tall}h-${5.2 + wide}z`;
      const bars = box(has(1, 0) ? 10 : 0) + box(0, has(0, 1) ? 10 : 0);
      const square = has(1, 0) && has(0, 1) && has(1, 1) ? box(10, 10) : "";
      shapes[letter] = (shapes[letter] ?? "") + bars + square;
      studs[letter] = `${studs[letter] ?? ""}M${x * 10 + 3.2} ${y * 10 + 3.2}h3.6v3.6h-3.6z`;
    }),
  );
  const pieces = Object.entries(shapes).map(([letter, d]) => (
    <g data-tile={letter.toUpperCase()} class={/[a-z]/.test(letter) ? "falling" : undefined}>
      {[d, d, d, studs[letter]].map((d) => (
        <path d={d} />
      ))}
    </g>
  ));
  const width = rows[0].length;
  const height = rows.length;
  return (
    <svg
      class="art"
      aria-hidden={true}
      viewBox={`0 0 ${width * 10} ${height * 10}`}
      style={{ "--rows": height }}
    >
      {pieces}
    </svg>
  );
}

export const Logo = () => <Art text=".T. TTT" />;
