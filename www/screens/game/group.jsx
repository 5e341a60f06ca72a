// What stands over a match of more than two, or one that is watched: how it stands, and a button on
// each rival's well.

import { listed } from "../common/figures.js";
import { UNTABBED } from "./hud.jsx";
import css from "./match.css";

/** @import { Status, Summary } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Tidings } from "./match.jsx" */

/**
 * @param {{ t: Words, summary: Summary, statuses: Status[], isGallery: boolean, isHurried: boolean, hasSlept: boolean, room: Tidings }} data
 * @param {(seat: number) => unknown} aim
 * @returns {import("../../ui/hud.js").Dressing}
 */
export function groupDressing({ t, summary, statuses, isGallery, isHurried, hasSlept, room }, aim) {
  const { seats, rounds, firstTo } = summary;
  const { watchers = 0, pingMs, silent, next } = room;
  const own = seats[0];
  const left = statuses.filter((status) => status !== "lost").length;
  const round = t("match.round", { place: rounds.length });
  const length = listed(firstTo > 1 && round, t("match.firstTo", { count: firstTo }));
  const standing =
    seats.length > 2
      ? t("group.left", { left, all: seats.length })
      : t("match.score", { own: own.wins, theirs: seats[1].wins });
  const isWatching = own.player.kind !== "person" || !!own.forfeit;
  // A narrow screen has room for the standing and one more, so the most pressing goes first.
  const [first, ...others] = [
    silent && t("group.silent", { name: silent }),
    hasSlept && !isWatching && t("group.slept"),
    isHurried && t("group.hurried"),
    isWatching && next && t("group.next", { name: next }),
    isWatching && t("group.youWatch"),
    isGallery ? length : `${length} ${"●".repeat(own.wins)}`,
    watchers > Number(isWatching) && t("group.watching", { count: watchers }),
    pingMs !== undefined && t("match.ping", { ms: pingMs }),
  ].filter(Boolean);
  const buttons = seats.map(({ player: { name, team } }, seat) => {
    const isRival = seat > 0 && (team === undefined || team !== own.player.team);
    if (!isRival || statuses[seat] !== "playing") return null;
    return (
      <button
        class="aim"
        style={{ inset: `var(--box-${seat})` }}
        aria-label={t("group.aim", { name })}
        {...UNTABBED}
        onPointerDown={() => aim(seat)}
      />
    );
  });
  return {
    css,
    over: !isGallery && buttons,
    around: (
      <p class={`strip group ${isGallery && seats.length > 2 ? "gallery" : ""}`}>
        <span class={silent ? "alarm" : undefined}>{first}</span>
        <span role="status">{standing}</span>
        {others.map((words) => (
          <span class="aside">{words}</span>
        ))}
      </p>
    ),
  };
}
