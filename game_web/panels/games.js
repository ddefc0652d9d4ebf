import { el } from "../dom.js";
import { dealTitle } from "../session/dealers.js";
import { nameRules } from "../session/labels.js";
import { isInProgress, readGames } from "../store/saves.js";
import { listItem, openPanel } from "./panel.js";
import { language, say } from "../words.js";

/** @param {import("./panel.js").Game} game */
export function open({ element, felt, session }) {
  const others = readGames().filter((game) => isInProgress(game) && game.id !== session.game?.id);
  const locales = [...navigator.languages.filter((code) => code.startsWith(language)), language];
  const items = others.map((game) => {
    const { id, scene, savedAt } = game;
    const when = new Date(savedAt).toLocaleString(locales, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    function onclick() {
      panel.close();
      void session.resume(id);
    }
    const progress = say("games.progress", { home: scene.home, count: scene.moves, when });
    const name = new Text();
    nameRules(felt, scene.rules, scene.rulesLabel, (rules) => {
      name.data = say("games.name", { rules, deal: dealTitle(game) });
    });
    return listItem(name, progress, onclick);
  });
  const help = el("div", { class: "cf-help" }, say(items.length ? "games.help" : "games.none"));
  const panel = openPanel(element, say("action.games"), help, ...items);
}
