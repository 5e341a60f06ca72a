import type { Options, State } from "../pkg/fourfall.js";

export type { Options, State };

export interface StartOptions extends Omit<Options, "seats"> {
  /** In versus: the bot, which is the default, a second player at this device, or the `bot` attribute's script. */
  opponent?: "bot" | "local" | "site";
}

export interface FourfallEvents {
  "fourfall-start": CustomEvent<State>;
  "fourfall-clear": CustomEvent<State>;
  "fourfall-pause": CustomEvent<State>;
  "fourfall-resume": CustomEvent<State>;
  "fourfall-end": CustomEvent<State>;
  /** The player has handed in a result of a challenge. */
  "fourfall-result": CustomEvent<{ name: string; link: string }>;
  "fourfall-error": CustomEvent<{ message: string }>;
}

export declare class FourfallGame extends HTMLElement {
  /** Resolves once the game can play, and rejects if the engine fails to load. */
  readonly ready: Promise<void>;
  readonly paused: boolean;
  /** Begins a game at once, with no countdown, and takes the focus. */
  start(options?: StartOptions): void;
  /** Opens a room, and resolves to its link. Rejects without the `online` attribute. */
  invite(): Promise<string>;
  pause(): void;
  resume(): void;
  /** Null before a game. */
  state(): State | null;
  /** The game so far, or the whole replay being watched. Null before a game. */
  replay(): string | null;
}

/** A picture of a position, which can be stepped through and tried. Its attributes say all. */
export declare class FourfallDiagram extends HTMLElement {}

/** A challenge's standings, from the text file of results' links that its `src` names. */
export declare class FourfallStandings extends HTMLElement {}

declare global {
  interface HTMLElementTagNameMap {
    "fourfall-game": FourfallGame;
    "fourfall-diagram": FourfallDiagram;
    "fourfall-standings": FourfallStandings;
  }
  // The events bubble, so any ancestor can hear them.
  interface GlobalEventHandlersEventMap extends FourfallEvents {}
}
