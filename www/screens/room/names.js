// The names of a room's members.

/** @import { Roll } from "../../../pkg/fourfall.js" */
/** @import { Words } from "../../i18n/words.js" */

/** @type {(roll: Roll, ids: number[]) => Roll["members"]} */
export const membersIn = ({ members }, ids) =>
  ids.flatMap((id) => members.find((member) => member.id === id) ?? []);

/** In one line, which is empty for nobody. @type {(t: Words, roll: Roll, ids: number[]) => string} */
export function namesIn(t, roll, ids) {
  const [first, ...others] = membersIn(roll, ids).map(({ introduction }) => introduction.name);
  if (others.length > 1) return t("room.andMore", { name: first, count: others.length });
  return [first, ...others].join(t("comma"));
}
