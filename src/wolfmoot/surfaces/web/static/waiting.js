// Tells the server what a person alone is reading, so that their game waits for them.

import { byId, checked } from "./dom.js";

/** @import { TableView } from "protocol" */
/** @import { PageState } from "./main.js" */
/** @import { Send } from "./socket.js" */

export class Waiting {
  #sheet = checked(byId("sheet"), HTMLDialogElement);
  #send;
  /** @type {PageState | undefined} */
  #state;
  #cardUnread = false;
  /**
   * What was last reported. Only a change is, or two tabs would overrule each other without end.
   * @type {TableView["waits_for"] | null}
   */
  #reported = null;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    new MutationObserver(() => this.#report()).observe(this.#sheet, { attributeFilter: ["open"] });
  }

  /**
   * @param {PageState} state
   * @param {boolean} cardUnread
   */
  show(state, cardUnread) {
    this.#state = state;
    this.#cardUnread = cardUnread;
    this.#report();
  }

  async #report() {
    if (!this.#state) return;
    const { table, you } = this.#state;
    if (table.stage !== "playing" || !you.seat) return;
    if (table.seats.some(({ seat, computer }) => !computer && seat !== you.seat)) return;
    const what = table.waits_for === "card" && this.#cardUnread ? "card" : this.#sheet.open ? "rules" : "";
    const news = what !== (this.#reported ?? table.waits_for);
    this.#reported = what;
    // If the connection is lost, the next one's first update is compared afresh.
    if (news && !(await this.#send({ type: "read", what }))) this.#reported = null;
  }
}
