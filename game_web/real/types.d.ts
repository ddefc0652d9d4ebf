/** A real table, as far as its player has laid it out. It need not be a possible one yet. */
export interface Layout {
  rules: string;
  base: string | null;
  redeals: number | null;
  /**
   * `home` has each foundation's top card. `reserve`, `column-1`… and `waste` run from the bottom,
   * and `stock` as drawn. An unseen card is null.
   */
  piles: Record<string, (string | null)[]>;
}

/** One step that Undo can go back to. */
export interface Step extends Layout {
  /** Whether the laying out is done. */
  playing: boolean;
}

export interface Place {
  pile: string;
  at: number;
}

/** The answer to `real_table.setup`. */
export type Setup = import("../catalog.js").Opening & { rules: string; rulesLabel: string };

/** The answer to `real_table.read` and `real_table.play`. */
export interface Reading {
  layout: Layout;
  turnedUp: Place[];
  targets: Record<string, string[]>;
}

/** The answer to `real_table.advise`. */
export interface Advice {
  hint: { line: string; text: string; spoken: string } | null;
  chance: string;
  verdict: "winnable" | "unwinnable" | "unknown" | null;
  won: boolean;
}
