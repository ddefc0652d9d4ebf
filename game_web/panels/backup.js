/** Export, Import and Reset, beneath the statistics. None of them loses anything. */

import { isHomeScreenApp } from "../browsers.js";
import { button, el } from "../dom.js";
import { backupText, readBackup, restoreBackup } from "../store/backup.js";
import { readFinished } from "../store/finished-games.js";
import { readChanges, replaceStatistics, takeBack } from "../store/replaced-statistics.js";
import { readStatistics } from "../store/statistics.js";
import { causeOf, failure, say, sentences } from "../words.js";
import { statusLine } from "./panel.js";

const LARGEST_FILE = 10_000_000;

function download() {
  const href = URL.createObjectURL(new Blob([backupText()], { type: "application/json" }));
  el("a", { href, download: "canfield.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {ReturnType<typeof readStatistics>} tallies */
const gamesIn = (tallies) => [...tallies.values()].reduce((sum, { played }) => sum + played, 0);

/** @param {() => void} onChange */
export function backupControls(onChange) {
  const status = statusLine();

  /** @param {(string | Node)[]} content */
  function tell(...content) {
    const hadFocus = status.contains(document.activeElement);
    status.replaceChildren(...content);
    if (hadFocus) exporter.focus();
    status.scrollIntoView({ block: "nearest" });
  }

  /** The latest change, with the way to take it back. */
  function offer() {
    const { kind, imported = {} } = readChanges().at(-1) ?? {};
    if (!kind) return [];
    const done = sentences(say("statistics.restored"), Object.keys(imported).length && say("statistics.restored.settings"));
    const back = button(say("statistics.take-back"), () => change(takeBack, done));
    return [say(kind === "reset" ? "statistics.was-reset" : "statistics.imported"), " ", back];
  }

  /** @param {() => void} make */
  function change(make, done = "") {
    make();
    onChange();
    tell(...(done ? [el("div", {}, done)] : []), ...offer());
  }

  /**
   * @param {string} question
   * @param {string} yes
   * @param {() => void} make
   */
  function ask(question, yes, make) {
    const keep = button(say("statistics.keep"), () => tell(...offer()));
    tell(el("div", {}, question), el("div", { class: "cf-buttons" }, button(yes, () => change(make)), keep));
    keep.focus();
  }

  /** @param {ReturnType<typeof readBackup>} backup */
  function confirm(backup) {
    const [count, theirs] = [readStatistics(), backup.tallies].map(gamesIn);
    const restore = () => restoreBackup(backup);
    if (count) ask(say("statistics.replace.ask", { count, theirs }), say("statistics.replace"), restore);
    else change(restore);
  }

  function reset() {
    const clear = () => replaceStatistics("reset", new Map());
    if (readStatistics().size || readFinished().length) ask(say("statistics.reset.ask"), say("statistics.reset.yes"), clear);
  }

  async function upload() {
    const [file] = picker.files ?? [];
    if (!file) return;
    try {
      if (file.size > LARGEST_FILE) throw failure({ id: "statistics.fault.large" });
      confirm(readBackup(await file.text()));
    } catch (error) {
      tell(say("statistics.not-imported", { file: file.name, cause: causeOf(error) }));
    }
    picker.value = "";
  }

  const picker = el("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange: upload,
  });
  const exporter = button(say("statistics.export"), download);
  const buttons = el(
    "div",
    { class: "cf-buttons" },
    exporter,
    button(say("statistics.import"), () => picker.click()),
    button(say("statistics.reset"), reset),
  );
  status.append(...offer());
  const help = sentences(isHomeScreenApp && say("statistics.home-screen"), say("statistics.help"));
  return [el("div", { class: "cf-help" }, help), buttons, picker, status];
}
