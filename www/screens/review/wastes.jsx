// The presses that a race wasted, and the placements that wasted the most.

import { BoardPicture } from "../common/board-picture.jsx";
import { fewestKeys } from "../common/figures.js";

/** @import { Waste } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

const SHOWN = 3;

/** @param {{ t: Words, wastes: Waste[], drill?: Act }} props */
export function Wastes({ t, wastes, drill }) {
  const count = wastes.reduce((sum, { presses }) => sum + presses, 0);
  const worst = wastes.slice(0, SHOWN).map(({ kind, cells, presses, keys }) => (
    <div>
      <BoardPicture board={[]} layers={[{ cells, letter: kind }]} height={4} />
      <b>{t("review.wastedOn", { kind, column: cells[0][0] + 1, count: presses })}</b>
      <small>{fewestKeys(t, keys)}</small>
    </div>
  ));
  return (
    <div class="card wastes">
      <h2>{t("review.wasted", { count })}</h2>
      {drill && <button onClick={drill}>{t("habits.drill")}</button>}
      <div class="worst">{worst}</div>
    </div>
  );
}
