/** What is stored of finished games, and what engine/canfield/bridge/practice.py answers. */

import type { Words } from "../coach/types.js";

export interface Mistake {
  /** Counted from 1. */
  move: number;
  kind: string;
  /** The engine's own note of the cards that its reason names. */
  cause: unknown[];
  /** The better line, packed. */
  plan: string;
  /** When it comes back, in milliseconds. */
  due: number;
  /** How often it has been solved in a row, and how often it has come back. */
  solved?: number;
  tries?: number;
}

export interface FinishedGame {
  version: number;
  id: string;
  at: number;
  rules: string;
  deal: string;
  /** Packed. */
  moves: string;
  end: "won" | "lost" | "left";
  /** Of a deal of the day. */
  day?: number;
  /** Absent until the game has been looked through. */
  mistakes?: Mistake[];
  /** When a reset cleared it. */
  cleared?: number;
}

export type Played = Pick<FinishedGame, "rules" | "deal" | "moves" | "end">;

export interface Exercise {
  rules: string;
  deal: string;
  moves: string;
  played: Words | null;
  why: Fault;
  better: Words;
  /** The two lines, a step at a time. */
  own: string[];
  plan: string[];
}

export type Fault = Words & { cards: string[] };
