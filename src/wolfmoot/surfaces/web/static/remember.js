// Keeps preferences in this browser's storage. If storage is forbidden, they are forgotten.

/** The path of the page's table. The address bar may hold an invitation instead, which outlasts the table. */
export const tablePath = `/t/${document.body.dataset.table}`;

const TABLES_KEPT = 10;

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    // The page works without its preferences.
  }
}

/**
 * What this browser keeps of one table.
 * @typedef {object} TableNotes
 * @property {string} path
 * @property {Record<string, string>} [marks] The player's own guess about each seat.
 * @property {number} [dismissed] How many private results they have dismissed.
 */

/** @type {() => TableNotes[]} */
const allNotes = () => JSON.parse(recall("tables") || "[]");
/** The notes in memory, which serve where storage is forbidden. */
let notes = allNotes().find(({ path }) => path === tablePath) ?? { path: tablePath };

export const tableNotes = () => notes;

/** @param {Partial<TableNotes>} change */
export function noteTable(change) {
  notes = { ...notes, ...change };
  const others = allNotes().filter(({ path }) => path !== notes.path);
  remember("tables", JSON.stringify([notes, ...others].slice(0, TABLES_KEPT)));
}
