import { icon } from "../chrome/icons.js";
import { el } from "../dom.js";
import { openPanel } from "./panel.js";
import { say } from "../words.js";

const GROUPS = ["games", "help", "options"];

/** @param {import("./panel.js").Game} game */
export function open({ element, actions }) {
  /** @param {import("../chrome/actions.js").Action} action */
  function item({ id, label, icon: strokes = "", run, isOn }) {
    function onclick() {
      if (!isOn) panel.close();
      run();
      if (isOn) made.setAttribute("aria-checked", String(isOn()));
    }
    const asSwitch = isOn && { role: "switch", "aria-checked": String(isOn()) };
    const name = isOn ? say(`setting.${id}`) : label;
    const made = el("button", { type: "button", class: "cf-item", onclick, ...asSwitch }, icon(strokes), name);
    return made;
  }
  const groups = GROUPS.map((group) => {
    const title = say(`menu.${group}`);
    const heading = el("div", { class: "cf-section", "aria-hidden": "true" }, title);
    const offered = actions.all.filter(({ place, enabled }) => place === group && enabled?.() !== false);
    return el("div", { class: "cf-menu", role: "group", "aria-label": title }, heading, ...offered.map(item));
  });
  const panel = openPanel(element, say("action.menu"), ...groups);
  groups[0].querySelector("button")?.focus();
}
