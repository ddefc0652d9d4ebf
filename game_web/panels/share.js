import { button, el } from "../dom.js";
import { linkTo } from "../session/links.js";
import { copyLink, linkField, openPanel, statusLine } from "./panel.js";
import { say } from "../words.js";

/** @param {import("./panel.js").Game} game */
export async function open({ element, felt }) {
  const view = await felt.enqueue(() => felt.view);
  if (!view) return;
  const status = statusLine();

  /**
   * @param {"deal" | "position"} what
   * @param {string} link
   */
  function row(what, link) {
    const box = linkField(say(`share.${what}`), link);
    const copy = async () =>
      (status.textContent = say((await copyLink(box)) ? `share.${what}.copied` : "share.selected"));
    return el("div", { class: "cf-row" }, box, button(say(`share.${what}.copy`), copy));
  }

  const { rules, deal, line } = view;
  const rows = [
    row("deal", linkTo(element, { rules, deal })),
    line && row("position", linkTo(element, { rules, deal, moves: line })),
  ];
  openPanel(element, say("action.share"), ...rows, status);
}
