/** The coach's answers, as canfield.bridge.coach gives them. Positions are counted in moves made. */

export type Verdict = "winnable" | "unwinnable" | "unknown";

export interface Words {
  text: string;
  /** The same for a screen reader, with each card named. */
  spoken: string;
}

export interface Hint extends Words {
  /** Any draws, then the move that they are for. */
  step: string[];
  /** The tip behind it. Null if it comes from looking ahead. */
  tip: string | null;
  /** The simplest that would make this move, if the page has the guide's steps and one would. */
  guideStep: GuideStep | null;
}

export interface GuideStep {
  /** Null in a review that no step of the guide would have helped. */
  name: "starter" | "tips" | "two-lines" | "lookahead" | null;
  /** The rule or tip that decides the move. */
  topic: string | null;
}

export interface Peek extends Words {
  verdict: Verdict;
  /** Of a lost position, whether the deal could be won at its start. */
  start: Verdict | null;
  line: string[];
  /** The line as it is shown: a long unstacking is one step. */
  steps: string[][];
  step: string[];
}

export interface Turning {
  lastWinnable: number | null;
  firstLost: number | null;
}

export interface Findings extends Turning, Words {
  finding: "won" | "winnable" | "never_winnable" | "mistake" | "unsure" | "bad_luck" | "undecided";
  losingMove: number | null;
  /** From the last winnable position. */
  better: string[];
  title: string;
  /** What is proved of each position. */
  verdicts: ("winnable" | "undecided" | "losing_move" | "lost")[];
}

export interface Timeline {
  home: number[];
  reserve: number[];
  /** Each move in words. */
  labels: string[];
  spoken: string[];
}
