/** The Practice panel: what is due, which mistakes come back, and the finished games. It claims no trend. */

import { guideLink } from "../coach/guide-links.js";
import { Review } from "../coach/review.js";
import { button, el } from "../dom.js";
import { dateOfDay, shortDate } from "../session/dealers.js";
import { nameRules } from "../session/labels.js";
import { dealName } from "../session/links.js";
import { listItem, openPanel, section } from "../panels/panel.js";
import { readFinished, unpacked } from "../store/finished-games.js";
import { inWords, language, say } from "../words.js";
import { dueIn, exercisesIn, lookThrough, mistakesIn, reschedule } from "./analysis.js";
import { sit } from "./sitting.js";
import { lessonLink, loadStyles, openStage } from "./stage.js";

/** @typedef {import("../mount.js").FullGame} Game */
/** @typedef {import("./types.js").FinishedGame} FinishedGame */

const CHARTED = 30;
const LISTED = 5;
/** Kinds that teach one lesson are counted together. @type {Record<string, string>} */
const COUNTED_AS = { passed: "stock", buried: "covered", misplaced: "home" };

/** @param {Game} game */
export async function open(game) {
  await loadStyles();
  const [body, closed] = [el("div", { class: "cf-progress" }), new AbortController()];
  let listed = LISTED;
  function show() {
    const games = readFinished();
    const studied = games.filter(({ mistakes }) => mistakes);
    const more = button(say("practice.more"), () => ((listed += 4 * LISTED), show()));
    const list = games.slice(0, listed).map((each) => item(game, each));
    const rest = [...kinds(game, studied), ...chart(studied), ...dailyWins(games, 6 * listed), section(say("practice.games")), ...list];
    const focused = [...body.querySelectorAll("button")].findIndex((each) => each === document.activeElement);
    body.replaceChildren(...whatIsDue(game, games), ...(games.length ? rest : []), ...(games[listed] ? [more] : []));
    body.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
  }
  openPanel(game.element, say("practice.title"), body).addEventListener("close", () => closed.abort());
  await lookThrough(game.felt, closed.signal, show);
}

/** @param {Game} game @param {FinishedGame[]} games */
function whatIsDue(game, games) {
  const [due, [next]] = [dueIn(games), exercisesIn(games)];
  const tasks = due.map(({ game, mistake }) => ({
    game,
    mistake,
    variant: (mistake.tries ?? 0) + 1,
    onFirstTry: (/** @type {boolean} */ isSolved) => reschedule(game.id, mistake.move, isSolved),
  }));
  const start = () => sit(game, say("practice.title"), tasks, () => open(game)).catch((error) => game.felt.explain(error));
  if (due.length) return [button(say("practice.start", { count: due.length }), start, { primary: true })];
  const when = next && new Date(next.mistake.due).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const isPending = games.some(({ mistakes }) => !mistakes);
  const state = isPending ? "looking" : next ? "later" : games.length ? "none" : "welcome";
  const puzzles = guideLink(game.element.getAttribute("puzzles"), null, say("practice.puzzles"));
  return [el("div", {}, say(`practice.${state}`, { when }), " ", puzzles)];
}

/** @param {Game} game @param {FinishedGame[]} games */
function kinds({ element }, games) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { mistake } of mistakesIn(games)) {
    const name = COUNTED_AS[mistake.kind] ?? mistake.kind;
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const rows = [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([kind, count]) =>
      el(
        "div",
        { class: "cf-kind" },
        el("b", {}, say("practice.times", { count })),
        el("span", {}, say(`practice.kind.${kind}`), " ", kind !== "gave_up" && lessonLink(element, kind)),
      ),
    );
  return rows.length ? [section(say("practice.kinds")), ...rows] : [];
}

/** @param {FinishedGame[]} games */
function chart(games) {
  const counts = games.slice(0, CHARTED).map(({ mistakes = [] }) => mistakes.length).reverse();
  if (counts.length < 2) return [];
  const bars = counts.map((count) => {
    const bar = el("span", {}, inWords(count));
    bar.style.setProperty("--cf-share", String(count / Math.max(1, ...counts)));
    return bar;
  });
  const drawing = el("div", { class: "cf-counts", role: "img", "aria-label": inWords(counts) }, ...bars);
  return [section(say("practice.per-game")), drawing, el("small", {}, say("practice.per-game.help", { count: counts.length }))];
}

/** @param {FinishedGame[]} games @param {number} most */
function dailyWins(games, most) {
  const days = [...new Set(games.flatMap((game) => (game.end === "won" && game.day) || []))].sort((a, b) => b - a);
  const latest = days.slice(0, most).map((each) => shortDate(dateOfDay(each)));
  return days.length ? [section(say("practice.daily")), el("div", {}, inWords(days[most] ? [...latest, "…"] : latest))] : [];
}

/** @param {Game} game @param {FinishedGame} finished */
function item(game, finished) {
  const { rules, deal, moves, end, at, mistakes } = finished;
  const name = new Text();
  nameRules(game.felt, rules, rules, (label) => (name.data = say("games.name", { rules: label, deal: dealName(deal) })));
  async function onclick() {
    const { parts } = await openStage(game, name.data, { rules, deal, moves: unpacked(moves) });
    const listeners = { host: game, finished, onClose: () => parts.signal.aborted || open(game), onTried: () => open(game) };
    if (parts.felt.view) new Review(parts, parts.felt.view, listeners);
  }
  const found = mistakes ? say("practice.mistakes", { count: mistakes.length }) : "…";
  const about = say("practice.game", { end: say(`practice.end.${end}`), when: shortDate(at), found });
  return listItem(name, about, onclick);
}
