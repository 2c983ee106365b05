import { byId, element } from "../common/dom.js";

/**
 * @typedef {object} Pairs
 * @property {string} summary
 * @property {string[]} notes
 * @property {string[][]} table As `rate` prints it. The first row is the heading, and the first column names the pair.
 * @property {boolean[]} apart For each row after the heading.
 */

/**
 * A pair is a list item and not a table row, so that its figures can wrap on a phone.
 * @param {Pairs} pairs
 */
export function showPairs({ summary, notes, table: [headings, ...rows], apart }) {
  byId("pairs").hidden = rows.length === 0;
  byId("pairs-summary").textContent = summary;
  byId("pairs-notes").textContent = notes.join(" ");
  const verdictColumn = headings.indexOf("Verdict");
  for (const [index, cells] of rows.entries()) {
    const figures = cells.flatMap((cell, column) =>
      column === 0 || column === verdictColumn || cell === "-"
        ? []
        : element("span", "", element("span", "note", headings[column]), " ", cell),
    );
    const verdict = element("span", apart[index] ? "verdict apart" : "verdict", cells[verdictColumn]);
    byId("pair-list").append(element("li", "", element("b", "", cells[0]), verdict, element("p", "", ...figures)));
  }
}
