/** The build writes catalog.js beside these modules. */

import type { Message } from "./words.js";

export interface RuleSet {
  /** The rules as the engine reads them, such as "classic,redeals=3". */
  text: string;
  label: Message | string;
  /** One line on how it differs from `classic`. */
  differs: Message;
  /** Whether it is a preset beyond the main games. */
  isFamily: boolean;
  /** The publisher leaves it out of menus. A link or an attribute still opens it. */
  hidden?: boolean;
  layout: Opening;
}

/** What `opening_layout` in canfield/bridge/scene.py gives. */
export interface Opening {
  reserve: number;
  dealt_home: number;
  columns: number;
  redeals: number | null;
  /** How many cards a draw turns onto the waste; 0 if there is no waste. */
  packet: number;
  /** The base rank, unless it is dealt. */
  base: string | null;
  /** Whether the whole reserve is face up. */
  open: boolean;
  /** In a game that is played for points. */
  score: number | null;
}

/** The runtime's files: each one's path from the game's folder, and its size in bytes. */
export const runtimeFiles: Record<string, { path: string; size: number }>;
/** The environment that Python starts in. */
export const environment: Record<string, string>;
/** The codes of the catalogues in words/. */
export const languages: string[];
/** A publisher's titles, by the rules' text. */
export const titles: Record<string, Message>;
export const ruleSets: Record<string, RuleSet>;
