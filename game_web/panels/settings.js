import { drawFace } from "../board/faces.js";
import { drawBack } from "../board/pile.js";
import { el } from "../dom.js";
import { playSound, unlockSound } from "../felt/sound.js";
import { CHOICES, settings } from "../store/settings.js";
import { field, openPanel, section, select } from "./panel.js";
import { say } from "../words.js";

/** @param {keyof import("../store/settings.js").Values} name */
function toggle(name, { explained = false } = {}) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => settings.update({ [name]: target.checked });
  const box = el("input", { type: "checkbox", checked: settings.values[name], onchange });
  return field(say(`setting.${name}`), box, explained ? say(`setting.${name}.help`) : undefined);
}

/** @param {"face" | "back" | "felt" | "speed"} name */
function choice(name) {
  const labels = CHOICES[name].map((value) => [value, say(`setting.${name}.${value}`)]);
  const update = (/** @type {string} */ value) => settings.update({ [name]: value });
  const list = select(Object.fromEntries(labels), settings.values[name], update);
  return field(say(`setting.${name}`), list);
}

function volume() {
  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    settings.update({ volume: target.valueAsNumber });
    unlockSound();
    playSound("home");
  }
  return el("input", {
    type: "range",
    min: 0,
    max: 1,
    step: 0.1,
    value: settings.values.volume,
    onchange,
  });
}

/** @param {import("./panel.js").Game} game */
export function open({ element, felt }) {
  const sample = el("div", { class: "cf-sample", "aria-hidden": "true" });
  function showSample() {
    const faces = ["KS", "QH", "JC", "7D"].map((card) =>
      el("div", { class: `cf-face cf-suit-${card[1]}` }, drawFace(card, felt.board.layout.face)),
    );
    sample.replaceChildren(...[drawBack(), ...faces].map((card) => el("div", {}, card)));
  }
  const panel = openPanel(
    element,
    say("action.settings"),
    section(say("settings.play")),
    toggle("oneTap", { explained: true }),
    toggle("safeMoves", { explained: true }),
    toggle("autoFinish", { explained: true }),
    toggle("outlook", { explained: true }),
    toggle("tutor", { explained: true }),
    toggle("leftHanded"),
    section(say("settings.look")),
    sample,
    choice("face"),
    choice("back"),
    toggle("fourColours", { explained: true }),
    choice("felt"),
    choice("speed"),
    toggle("showTime"),
    toggle("showMoves"),
    toggle("markLast"),
    section(say("settings.audio")),
    toggle("sound"),
    field(say("setting.volume"), volume()),
  );
  panel.addEventListener("change", showSample);
  showSample();
}
