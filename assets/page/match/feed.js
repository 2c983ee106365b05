// Headlines, orders, chat and events up to the playhead. An army's view has only those that the army got.

import { button, byId, element } from "../common/dom.js";
import { countLeading } from "../common/maths.js";
import { seatMark } from "../common/seats.js";
import { clockText } from "../common/text.js";
import { headlinesOf } from "./commentary.js";

/** @import { Playhead } from "./playhead.js" */
/** @import { FeedLine, Match } from "./types.js" */

/**
 * @typedef {object} FeedItem
 * @property {"headline" | "message" | "event"} kind
 * @property {number} time
 * @property {number | null} seat
 * @property {number[]} audience
 * @property {string} [reason]
 * @property {() => (Node | string)[]} words
 */

const longestFeed = 80;
const mostUnitsNamed = 4;

/**
 * Returns a function that puts each regiment's name, in its army's colour, in place of its id in the program's texts.
 * @param {Match} match
 */
function unitNamer({ report }) {
  const regiments = new Map(report.regiments.map((regiment) => [regiment.regiment_id, regiment]));
  /** @param {string} text */
  return (text) => text.split(/\b([a-z]+-\d+)\b/).map((part, index, parts) => {
    const [regiment, before] = [regiments.get(part), regiments.get(parts[index - 1])];
    if (regiment) return element("b", `unit seat-${regiment.seat - 1}`, `${regiment.name} ${part.split("-")[1]}`);
    // An event gives a regiment's type after its id.
    const type = ` ${before?.name.toLowerCase().replaceAll(" ", "_")}`;
    return before && part.startsWith(type) ? part.slice(type.length) : part;
  });
}

/**
 * Orders that a player gave together, for one reason, are grouped.
 * @param {FeedLine[]} messages
 */
function groupOrders(messages) {
  /** @type {FeedLine[][]} */
  const groups = [];
  for (const line of messages) {
    const [first] = groups.at(-1) ?? [];
    const isAlike = first?.time === line.time && first.seat === line.seat && first.reason === line.reason;
    if (isAlike && first.units.length > 0 && line.units.length > 0) groups.at(-1)?.push(line);
    else groups.push([line]);
  }
  return groups;
}

/**
 * @param {Match} match
 * @returns {FeedItem[]}
 */
function feedItems(match) {
  const named = unitNamer(match);
  /** @param {FeedLine} line Chat has no units, and stays as it was written. */
  const messageWords = ({ units, text }) => {
    const who = units.length > mostUnitsNamed ? `${units.length} regiments` : units.join(", ");
    return element("div", "", ...(who ? named(`${who}: ${text}`) : [text]));
  };
  return /** @type {FeedItem[]} */ ([
    ...match.commentary.events.map((line) =>
      ({ ...line, kind: "event", words: () => named(line.text.replace(/ (at|from) \(-?\d+, -?\d+\)$/, "")) })),
    ...headlinesOf(match).map((line) =>
      ({ ...line, kind: "headline", audience: [], words: () => [element("b", "", line.title), " ", line.text] })),
    ...groupOrders(match.commentary.messages).map((lines) =>
      ({ ...lines[0], kind: "message", words: () => lines.map(messageWords) })),
  ]).sort((a, b) => a.time - b.time);
}

/**
 * @param {FeedItem} item
 * @param {Playhead} playhead
 */
function feedRow({ kind, time, seat, words, reason }, playhead) {
  const text = element("div", "", ...words(), ...(reason ? [element("q", "", reason)] : []));
  const parts = [element("time", "", clockText(time)), seatMark(seat), text];
  return element("li", "", button(`${kind} seat-${seat ?? "none"}`, () => playhead.seek(time), ...parts));
}

/**
 * @param {Match} match
 * @param {Playhead} playhead
 */
export function setUpFeed(match, playhead) {
  const all = feedItems(match);
  const [list, allEvents] = [byId("feed"), /** @type {HTMLInputElement} */ (byId("all-events"))];
  allEvents.checked = match.commentary.messages.length === 0;

  let [items, lastFilter, shown] = [all, "", 0];
  const update = () => {
    const { time, viewer } = playhead;
    const filter = `${viewer} ${allEvents.checked}`;
    if (filter !== lastFilter) {
      items = all.filter(({ kind, audience }) =>
        (kind !== "event" || allEvents.checked) && (viewer === null || audience.includes(viewer)));
    }
    const count = countLeading(items.length, (index) => items[index].time <= time);
    // During play, rows are only added, so that reading and clicking are not interrupted.
    if (filter !== lastFilter || count < shown) {
      list.replaceChildren();
      shown = 0;
    }
    for (const item of items.slice(Math.max(shown, count - longestFeed), count)) list.prepend(feedRow(item, playhead));
    while (list.childElementCount > longestFeed) list.lastElementChild?.remove();
    [lastFilter, shown] = [filter, count];
  };
  allEvents.addEventListener("change", update);
  playhead.subscribe(update);
}
