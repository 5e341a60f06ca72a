// The drills, each with its best: the game's own, the player's, and one that a link has brought.

import { builtInOf } from "../../core/drills.js";
import { Art } from "../../ui/art.jsx";
import { Icon, Tool, once } from "../../ui/widgets.jsx";
import { resultOf, titleOf } from "../common/figures.js";
import { panel } from "../common/panel.jsx";
import { aboutDrill } from "./about.js";
import css from "./drills.css";

/** @import { ComponentChild } from "preact" */
/** @import { BuiltIn, Drill } from "../../core/drills.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Result } from "../../store/formats.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/** @typedef {{ drill: Drill, best?: Result }} Entry */
/** @typedef {Record<"play" | "showRecords" | "copyLink" | "challenge" | "keep" | "remove", (drill: Drill) => unknown> & Record<"make" | "back", Act>} Actions */

/** @type {Record<BuiltIn | "own", [ink: string, picture: string]>} */
const LOOKS = {
  "four-wide": ["i", "X.zz.X X..zzX X....X XXXX.X"],
  survival: ["z", "..TTT. XXXT.X X.XXXX XXXX.X"],
  thrift: ["l", "...ll. ....l. XXXXlX XX.XXX"],
  "perfect-run": ["o", "..oo.. ..oo.. LL..JJ LL..JJ"],
  "twenty-doubles": ["t", "...... JJ...L JtttLL JJtSSL"],
  invisible: ["j", "..jjj. ....j. *...** **.***"],
  own: ["s", "..ss.. .ss... J....L JJ.LLL"],
};

/**
 * @param {{ t: Words, offered?: Entry & { isNew: boolean }, builtIn: Entry[], kept: Entry[] }} data
 * @param {Actions} actions
 */
export function drillsScreen({ t, offered, builtIn, kept }, actions) {
  /** @type {(icon: "copy" | "leave", label: string, act: (drill: Drill) => unknown, drill: Drill) => ComponentChild} */
  const tool = (icon, label, act, drill) => (
    <Tool icon={icon} label={label} onClick={once(() => act(drill))} />
  );
  const keptCard = (/** @type {Entry} */ entry) =>
    card(
      t,
      entry,
      actions,
      tool("copy", t("copyLink"), actions.copyLink, entry.drill),
      tool("leave", t("drills.remove"), actions.remove, entry.drill),
    );
  const keepButton = offered?.isNew && (
    <button onClick={() => actions.keep(offered.drill)}>{t("drills.keep")}</button>
  );
  return panel(t, "drills", actions.back, {
    css,
    content: (
      <>
        {offered && (
          <>
            <h2>{t("drills.offered")}</h2>
            {card(t, offered, actions, keepButton)}
          </>
        )}
        <p>{t("drills.note")}</p>
        <div class="cards">{builtIn.map((entry) => card(t, entry, actions))}</div>
        <h2>{t("drills.own")}</h2>
        {kept.length ? <div class="cards">{kept.map(keptCard)}</div> : <p>{t("drills.none")}</p>}
        <button onClick={actions.make}>{t("newDrill.title")}</button>
      </>
    ),
  });
}

/** @type {(t: Words, entry: Entry, actions: Actions, ...tools: ComponentChild[]) => ComponentChild} */
function card(t, { drill, best }, { play, showRecords, challenge }, ...tools) {
  const [ink, picture] = LOOKS[builtInOf(drill) ?? "own"];
  const name = titleOf(t, drill);
  return (
    <div class="card drill" style={{ "--tint": `var(--${ink})` }} role="group" aria-label={name}>
      <Art text={picture} />
      <b>{name}</b>
      <small>{aboutDrill(t, drill)}</small>
      <div class="row">
        <button aria-label={t("home.play", { mode: name })} onClick={() => play(drill)}>
          <Icon name="play" />
          {t("play")}
        </button>
        {best && (
          <button class="best" title={t("records.title")} onClick={() => showRecords(drill)}>
            {t("home.best", { result: resultOf(t, best) })}
          </button>
        )}
        <Tool icon="versus" label={t("challenges.ofDrill")} onClick={() => challenge(drill)} />
        {tools}
      </div>
    </div>
  );
}
