// Plans as versions 1 and 2 of the records hold them, with the opponent beside the options.

/** @type {Record<string, string | undefined>} */
const KINDS = { local: "person", friend: "remote", site: "program" };

/**
 * The plan with all of its game in one setup. One that has a setup, or is no plan, stays as it is.
 * @param {unknown} plan
 */
export function withSetup(plan) {
  const { mode, options, skill, opponent, terms, race, ...rest } = Object(plan);
  if (typeof options !== "object" || !options) return plan;
  const { firstTo, name, attack, opponentName, opponentAttack } = Object(terms);
  const other = otherSeat(skill, opponent, race);
  const seats = other && [
    { name, attack },
    { ...other, name: opponentName, attack: opponentAttack },
  ];
  return { ...rest, setup: { ...options, mode, ...(seats && { seats, firstTo }) } };
}

/** @type {(skill?: number, opponent?: string, race?: string) => object | undefined} */
function otherSeat(skill, opponent, race) {
  if (skill) return { kind: "bot", skill };
  if (opponent) return { kind: KINDS[opponent] ?? opponent };
  return race ? { kind: "ghost", replay: race } : undefined;
}
