// Joins the lobby's screen to the room.

import { botName, cleanName } from "../../core/names.js";
import { sharing } from "../../screens/common/sharing.jsx";
import { lobbyScreen } from "../../screens/room/lobby.jsx";

/** @import { Kit } from "../kit.js" */
/** @import { Meeting } from "../../net/meeting.js" */
/** @import { Memory } from "../../net/memory.js" */
/** @import { Wire } from "../../net/wire.js" */
/** @import { View } from "../../ui/screens.jsx" */

/** After this long alone, the lobby says what the reason may be. */
const EXPLAIN_MS = 20_000;

/**
 * @param {{ meeting: Meeting, wire: Wire, link: string, memory: Memory, introduce(changes?: Partial<Memory>): unknown, leave(): unknown, isOwnLink(): boolean }} room
 * @param {Pick<Kit, "t" | "settings" | "devices" | "messages" | "go">} kit
 * @returns {View}
 */
export function lobbyView({ meeting, wire, link, memory, introduce, leave, isOwnLink }, kit) {
  const { t, settings, devices, go } = kit;
  const openedAt = performance.now();
  /** @type {Parameters<typeof lobbyScreen>[1]} */
  const actions = {
    wish: (wish) => meeting.wish(wish),
    send: () => sharing(kit).send(link),
    rename(text) {
      settings.change({ name: cleanName(text) });
      introduce();
    },
    watch: (watches) => introduce({ watches }),
    propose(terms) {
      const { rules, firstTo } = terms;
      settings.change({ firstTo });
      if (rules !== meeting.outlook.roll.terms.rules) settings.chooseFamily("versus", rules);
      meeting.wish({ terms });
    },
    addBot() {
      const { members } = meeting.outlook.roll;
      const taken = members.map(({ introduction }) => introduction.name);
      const free = [...taken.keys(), taken.length].map((place) => botName(t, place));
      const name = free.find((it) => !taken.includes(it)) ?? "";
      const skill = members.findLast((it) => it.skill)?.skill ?? settings.current.versus ?? 1;
      meeting.wish({ addBot: { name, skill } });
    },
    useTouch: (touch) => settings.change({ touch }),
    challenge: () => go({ name: "challenges" }),
    back: leave,
  };
  return () => {
    const { outlook } = meeting;
    const people = outlook.roll.members.filter((it) => !it.skill && it.presence === "here");
    const isLate = people.length < 2 && performance.now() - openedAt >= EXPLAIN_MS;
    // A room in which a match has been played has been found once, so an empty one needs no excuse.
    const reason =
      isLate && !(outlook.bout && wire.trouble === "nobody") ? wire.trouble : undefined;
    return lobbyScreen(
      {
        t,
        link,
        outlook,
        trouble: outlook.isFull ? "full" : (wire.mismatch ?? reason),
        isSeeking: outlook.isFull || (!memory.isHost && outlook.roll.members.length === 1),
        isOwnLink: isOwnLink(),
        settings: settings.current,
        device: devices.inUse,
      },
      actions,
    );
  };
}
