/** One file with all that a player has here. It is a file of statistics, with the rest beside them. */

import { failure } from "../words.js";
import { addFinished, checkFinished, readFinished } from "./finished-games.js";
import { replaceStatistics } from "./replaced-statistics.js";
import { readSolved, writeSolved } from "./puzzles.js";
import { addGames, checkGame, readGames } from "./saves.js";
import { allowedSettings, settings } from "./settings.js";
import { checkStatistics, readStatistics, statisticsData } from "./statistics.js";
import { addStep, checkRealTable, readSteps, realTableData } from "./real-table.js";

export function backupText() {
  const rest = { settings: settings.values, puzzles: [...readSolved()], games: readGames(), finished: readFinished() };
  const table = realTableData(readSteps().slice(-1));
  return JSON.stringify({ ...statisticsData(readStatistics()), ...rest, table }, null, 2);
}

/** Reads the whole of a file, or throws the reason why not. Nothing is stored yet. @param {string} text */
export function readBackup(text) {
  let data = null;
  try {
    data = JSON.parse(text);
  } catch {
    // The check below says that it is not a file of statistics.
  }
  const tallies = checkStatistics(data);
  try {
    /** @type {{settings?: object, puzzles?: unknown[], games?: unknown[], finished?: unknown[], table?: object}} */
    const { settings = {}, puzzles = [], games = [], finished = [], table = realTableData([]) } = data;
    return {
      tallies,
      settings: allowedSettings(settings),
      puzzles: puzzles.map(String),
      games: games.map(checkGame),
      finished: finished.map(checkFinished),
      table: checkRealTable(table),
    };
  } catch {
    throw failure({ id: "statistics.fault.rest" });
  }
}

/** Statistics and settings replace the player's own; games, puzzles and a real table join them. @param {ReturnType<typeof readBackup>} backup */
export function restoreBackup(backup) {
  replaceStatistics("import", backup.tallies, backup.settings);
  settings.update(backup.settings);
  if (backup.puzzles.length) writeSolved(new Set([...readSolved(), ...backup.puzzles]));
  addGames(backup.games);
  addFinished(backup.finished);
  backup.table.forEach(addStep);
}
