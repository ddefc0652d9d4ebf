/** Adds the coach to a game: its buttons, keys and kinds of deal. The rest loads on first use. */

import { loadStylesheet } from "../styles/load.js";
import { button } from "../dom.js";
import { addPractice } from "../practice/ways-in.js";
import { openRealTable, resumeRealTable } from "../real/ways-in.js";
import { orRenew } from "../release.js";
import { settings } from "../store/settings.js";
import { say } from "../words.js";
import { addDealers } from "./dealers.js";

/** @typedef {import("../mount.js").FullGame} Game */

const ICONS = {
  hint: "M9.5 18h5m-4 3h3M12 3a6 6 0 0 0-3.6 10.8c.6.5 1 .8 1.1 1.2h5c.1-.4.5-.7 1.1-1.2A6 6 0 0 0 12 3",
  peek: "M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12m12 0a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0",
  check:
    "M9.5 9.5A2.5 2.5 0 1 1 13 11.8c-.6.3-1 .8-1 1.7m0 3h.01M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0",
  review: "M4 4v16h16M8 14l3.5-5 3 3L19 6",
  own: "M4 20l1-4L16.5 4.5a2.1 2.1 0 0 1 3 3L8 19zM14 7l3 3",
  real: "M10 4h8a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1h-8a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM5 8v12a1 1 0 0 0 1 1h9",
};

/** @param {Game} game */
export function install(game) {
  const { element, felt, session, actions, outcome, signal } = game;
  /** @type {Promise<import("./coach.js").Coach> | undefined} */
  let loading;

  /** @param {(coach: import("./coach.js").Coach) => unknown} use */
  const withCoach = (use) => () => {
    loading ??= Promise.all([orRenew(import("./coach.js")), loadStylesheet("coach/coach.css")]).then(
      ([{ Coach }]) => new Coach(game),
    );
    return loading.then(use, () => felt.notices.warn(say("coach.not-loaded")));
  };
  const review = withCoach((coach) => coach.review());

  const [hint, own, ...entries] = [
    { id: "hint", key: "h", icon: ICONS.hint, run: withCoach((coach) => coach.hint()) },
    { id: "own-deal", icon: ICONS.own, run: withCoach((coach) => coach.ownDeal()) },
    { id: "peek", key: "p", icon: ICONS.peek, run: withCoach((coach) => coach.peek()) },
    { id: "check", key: "c", icon: ICONS.check, run: withCoach((coach) => coach.check()) },
    { id: "review-game", key: "v", icon: ICONS.review, run: withCoach((coach) => coach.review(true)) },
  ].map((action) => ({ ...action, label: say(`coach.${action.id}`) }));
  actions.add({ ...hint, place: "toolbar" }, { before: "restart" });
  for (const entry of entries) actions.add({ ...entry, place: "help" }, { before: "rules" });
  actions.add({ ...own, place: "games" }, { before: "share" });
  const real = { label: say("real.title"), icon: ICONS.real, run: () => openRealTable(game, {}) };
  actions.add({ ...real, place: "help" }, { before: "rules" });
  outcome.buttons.lastElementChild?.before(button(say("coach.review"), review));
  addDealers(game);
  addPractice(game);
  resumeRealTable(game);

  // A loaded coach follows the setting by itself.
  const wake = () => settings.values.outlook && withCoach(() => {})();
  settings.addEventListener("change", wake, { signal });
  void wake();
  const isShared = new URLSearchParams(location.search).has("review");
  if (isShared && element.hasAttribute("address") && session.game?.kind === "link") void review();
}
