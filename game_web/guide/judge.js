/** The two ways to judge an attempt: by a rule that names the right plays, or by the solver alone. */

import { say, sentences } from "../words.js";

/** @typedef {import("./exercise.js").Judge} Judge */
/** @typedef {Map<string, {text: string, isRight: boolean}>} Replies What the build says of each first play. */

/** @param {HTMLElement} element An exercise or a puzzle. */
export function repliesIn(element) {
  /** @type {Replies} */
  const replies = new Map();
  for (const { dataset, textContent } of element.querySelectorAll("p")) {
    const reply = { text: textContent?.trim() ?? "", isRight: dataset.grade === "right" };
    if (dataset.move) replies.set(dataset.move, reply);
  }
  return replies;
}

/**
 * The first card moved decides, unless the rule is to look through the stock. The solver adds how the game stands.
 * @param {Replies} replies
 * @param {boolean} isWinnable Whether the position was, to begin with. If not, winning goes unmentioned.
 * @returns {Judge}
 */
export function byRule(replies, isWinnable) {
  return ({ plays: [play], hasLooked }, verdict) => {
    const isLook = hasLooked && replies.has("look");
    if (!play && !isLook) return null;
    const reply = replies.get(isLook ? "look" : play.move) ?? replies.get("other");
    const { text = "", isRight = false } = reply ?? {};
    const grade = !reply ? "unknown" : isRight ? "right" : "fair";
    if (!isWinnable) return { text: sentences(text, !isRight && say("lesson.retry")), grade };
    if (!verdict) return { text: text || say("lesson.checking"), grade };
    if (verdict !== "unwinnable") {
      const standing = say(`lesson.${verdict}${grade === "fair" ? ".but" : ""}`);
      return { text: sentences(text, standing), grade };
    }
    if (isRight) return { text: say("lesson.lost.since"), grade: "lost" };
    const loss = say(play.isLatest ? "lesson.lost" : "lesson.lost.now");
    return { text: sentences(text, loss), grade: "lost" };
  };
}

/**
 * Any play that cannot be taken back is right if it keeps the win.
 * @param {Replies} replies
 * @param {string} idea The answer's.
 * @param {{yes: string, onRight?: () => void}} outcome
 * @returns {Judge}
 */
export function bySolver(replies, idea, { yes, onRight }) {
  /** @param {import("./exercise.js").Play} play @param {boolean} wins */
  function reasonFor({ move, isDirect }, wins) {
    const reply = replies.get(move);
    return isDirect && reply?.isRight === wins ? reply.text : "";
  }
  return ({ plays }, verdict) => {
    const play = plays.find((each) => each.lasts || each.idea === idea);
    if (!play) return plays.length ? { text: say("lesson.slid"), grade: "unknown" } : null;
    if (!verdict) return { text: say("lesson.checking"), grade: "unknown" };
    const isAnswer = play.idea === idea;
    if (verdict === "unwinnable") {
      const loss = !play.isLatest ? "lost.now" : isAnswer ? "lost.spoilt" : "lost";
      return { text: sentences(reasonFor(play, false), say(`lesson.${loss}`)), grade: "lost" };
    }
    if (verdict === "unknown") return { text: say("lesson.unknown.but"), grade: "unknown" };
    onRight?.();
    return { text: sentences(yes, reasonFor(play, true), say(`lesson.${verdict}`)), grade: "right" };
  };
}
