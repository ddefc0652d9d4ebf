/** Builds a game inside its element. */

import { addChrome } from "./chrome/chrome.js";
import { addWayBack } from "./session/way-back.js";
import { el } from "./dom.js";
import { orRenew } from "./release.js";
import { requestOfElement } from "./session/links.js";
import { randomDeal } from "./engine/opening.js";
import { runtime } from "./engine/runtime.js";
import { Session } from "./session/session.js";
import { settings } from "./store/settings.js";
import { store } from "./store/storage.js";
import { StripSwitch } from "./strip/switch.js";
import { Felt } from "./felt/felt.js";
import { inWords, say } from "./words.js";

/**
 * @typedef {object} Parts
 * @property {HTMLElement} element
 * @property {Felt} felt
 * @property {HTMLElement} dock An area beneath the board, which gives way to whatever is put there.
 * @property {StripSwitch} strip
 * @property {AbortSignal} signal Aborted when the element leaves the page.
 */
/** @typedef {Parts & {session: Session} & ReturnType<typeof addChrome>} FullGame */
/** A `bare` element has only the parts. @typedef {Parts & Partial<FullGame>} Mounted */

/**
 * Resolves when the game can be played.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @returns {Promise<Mounted>}
 */
export async function mount(element, signal) {
  await nextTask(signal);
  const felt = new Felt(signal);
  const dock = el("div", { class: "cf-dock" });
  const app = el("div", { class: "cf-app" }, felt.element, dock);
  const strip = new StripSwitch(element, felt, signal);
  const parts = { element, felt, dock, strip, signal };
  felt.board.isTraditional = element.classList.contains("cf-staged");
  await strip.ready;
  followSettings(element, signal);
  reportToPage(parts);

  if (element.hasAttribute("bare")) {
    show(element, app);
    await felt.enqueue(() => felt.open({ rules: "classic", deal: randomDeal(), ...requestOfElement(element) }));
    return parts;
  }
  await nextTask(signal);
  const session = new Session(element, felt, signal);
  const game = { ...parts, session, ...addChrome(app, { ...parts, session }) };
  strip.offer(app, game.actions);
  addWayBack(game);
  const showTroubles = () =>
    store.unshown.splice(0).forEach((trouble) => felt.notices.warn(inWords(trouble)));
  store.addEventListener("trouble", showTroubles, { signal });
  showTroubles();
  const loadingCoach = orRenew(import("./coach/index.js")).catch(() => null);
  await nextTask(signal);
  show(element, app); // Only now, when it is whole, so that nothing shifts.
  await session.begin();
  const coach = await loadingCoach;
  if (!coach) felt.notices.warn(say("load.extras"));
  else if (!signal.aborted) coach.install(game);
  return game;
}

/**
 * Starts Python, unless it has started, once the first cards are painted.
 * @param {HTMLElement} element
 * @param {HTMLElement} app
 */
function show(element, app) {
  element.replaceChildren(app);
  requestAnimationFrame(() => setTimeout(() => runtime.start()));
}

/** Lets the page answer input between the steps of mounting. @param {AbortSignal} signal */
async function nextTask(signal) {
  await new Promise((resolve) => setTimeout(resolve));
  signal.throwIfAborted();
}

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 */
function followSettings(element, signal) {
  function apply() {
    const { felt, back, fourColours, leftHanded } = settings.values;
    Object.assign(element.dataset, {
      felt,
      back,
      colours: fourColours ? "four" : "two",
      hand: leftHanded ? "left" : "right",
    });
  }
  settings.addEventListener("change", apply, { signal });
  apply();
}

/** Keeps the element's state and events up to date, and its keys to itself. @param {Parts} parts */
function reportToPage({ element, felt, signal }) {
  function showFailure() {
    if (runtime.state === "failed") element.dataset.state = "failed";
    else if (element.dataset.state === "failed") element.dataset.state = "loading";
  }
  runtime.addEventListener("change", showFailure, { signal });
  showFailure();

  felt.addEventListener("view", () => {
    if (!felt.view || felt.view.event === "refused") return;
    const { rules, deal, line, played, status, home } = felt.view;
    element.dataset.status = status;
    element.dispatchEvent(
      new CustomEvent("canfield-change", {
        bubbles: true,
        detail: { rules, deal, line, played, status, home },
      }),
    );
  });
  // A theme's hotkeys listen on the window.
  element.addEventListener("keydown", (event) => event.stopPropagation(), { signal });
}
