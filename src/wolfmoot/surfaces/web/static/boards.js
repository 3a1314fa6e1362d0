// Draws the lobby's board, and the list from which the host chooses another.

import { byId, draw, emblem, h, paragraphs, words } from "./dom.js";
import { closeDialogs, openSheet } from "./replies.js";

/** @import { BoardView } from "protocol" */
/** @import { PageState } from "./main.js" */

/** @typedef {(id: string) => void} Choose */

/**
 * @param {PageState} state
 * @param {Choose | null} choose Null for anyone but the host.
 */
export function showBoard(state, choose) {
  const { board, boards } = state.table;
  const button = byId("open-boards");
  button.hidden = !boards.length;
  button.textContent = words[choose ? "choose-board" : "boards"];
  button.onclick = () => {
    const how = h("p", { class: "muted" }, words[choose ? "boards-how" : "boards-read"]);
    openSheet(words.boards, how, list(state, choose));
    byId("sheet").querySelector("[aria-current='true']")?.scrollIntoView({ block: "center" });
  };
  // The line changes when a card does. Safari would let that move the deck under the host's finger.
  const [lobby, deck] = [byId("lobby"), byId("deck")];
  const top = boards.length > 0 && lobby.scrollTop > 0 && deck.getBoundingClientRect().top;
  draw(byId("board"), paragraphs(board));
  if (top !== false) lobby.scrollTop += deck.getBoundingClientRect().top - top;
}

/**
 * @param {PageState} state
 * @param {Choose | null} choose
 */
function list({ table, roles }, choose) {
  const current = table.settings.find(({ name }) => name === "board")?.value;
  /** @param {BoardView} board */
  const entry = ({ id, name, about, deck }) => {
    const onclick = () => {
      closeDialogs();
      choose?.(id);
    };
    const cards = Object.entries(deck).map(([role, copies]) =>
      h("span", {}, emblem(role), roles[role].name, copies > 1 && ` ×${copies}`),
    );
    return h(
      choose ? "button" : "div",
      { class: "board", "aria-current": id === current, onclick: choose && onclick },
      h("b", {}, name),
      h("span", {}, about),
      h("small", {}, cards),
    );
  };
  return table.boards.map((board, index) => [
    board.group && board.group !== table.boards[index - 1]?.group && h("h3", {}, board.group),
    entry(board),
  ]);
}
