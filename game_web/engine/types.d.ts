/** The shapes that cross between the engine (canfield.bridge) and the page. */

export interface Pile {
  /** Face-up cards, bottom first. */
  cards: string[];
  /** How many cards lie unseen beneath them. */
  hidden: number;
  /** Set on a reserve that is dealt face up, and spreads. */
  open?: boolean;
  label: string;
}

/** What it takes to draw the felt. */
export interface Scene {
  rules: string;
  rulesLabel: string;
  /** A deal number, or 52 cards run together. */
  deal: string;
  piles: Record<string, Pile>;
  baseRank: string;
  redealsLeft: number | null;
  /** The cards that can be picked up, with the piles that would take each. */
  targets: Record<string, string[]>;
  canDraw: boolean;
  home: number;
  /** Points, in a game that is played for them. */
  score?: number | null;
  moves: number;
}

export interface View extends Scene {
  /** How to say each card that shows. */
  names: Record<string, string>;
  status: "playing" | "won" | "stuck" | "circling";
  /** The headline and explanation of a game that has ended or stalled. */
  outcome: { title: string; text: string } | null;
  canUndo: boolean;
  canRedo: boolean;
  line: string;
  /** The engine's save, as text. */
  save: string;
  /** What the command did. */
  event: "open" | "draw" | "turn" | "place" | "home" | "undo" | "seek" | "refused";
  /** The moves that it played, automatic ones included. */
  played: string[];
  /** A sentence about it; for a refusal, the reason. */
  say: string;
}

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}
