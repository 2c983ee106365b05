import { clamp, countLeading, distance, fullTurn, mix, radians } from "../common/maths.js";
import { seatColours } from "../common/seats.js";

/** @import { Point } from "../common/maths.js" */
/** @import { Camera } from "../match/camera.js" */
/** @import { Details, Match, Moment } from "../match/types.js" */

/** @typedef {{seat: number, kind: string, outcome: string, from: number, target: number}} HexAction */
/**
 * The board after a tick, with the actions that led to it.
 * @typedef {object} Board
 * @property {number} time
 * @property {number} tick
 * @property {(number | null)[]} owners
 * @property {number[]} powers
 * @property {number[]} energy
 * @property {HexAction[]} actions
 */

const neutralHexColour = "#333d49";

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point} centre
 * @param {number} size From the centre to a corner.
 */
function traceHex(context, { x, y }, size) {
  context.beginPath();
  for (let degrees = 30; degrees < 360; degrees += 60) {
    context.lineTo(x + size * Math.cos(radians(degrees)), y + size * Math.sin(radians(degrees)));
  }
  context.closePath();
}

/**
 * A hex is a stack of tiles, one for each point of power.
 * @type {(context: CanvasRenderingContext2D, centre: Point, owner: number | null, power: number, size: number) => void}
 */
function drawHex(context, centre, owner, power, size) {
  for (let layer = 0; layer < Math.max(power, 1); ++layer) {
    const tileSize = size * (0.93 - layer * 0.2);
    traceHex(context, { x: centre.x, y: centre.y - 0.07 }, tileSize);
    context.fillStyle = "#0007";
    context.fill();
    traceHex(context, centre, tileSize);
    context.fillStyle = owner === null ? neutralHexColour : seatColours[owner];
    context.fill();
    context.fillStyle = `rgb(255 255 255 / ${layer * 0.2})`;
    context.fill();
  }
}

/** @type {(context: CanvasRenderingContext2D, from: Point, to: Point, colour: string) => void} */
function drawAttackArrow(context, from, to, colour) {
  context.save();
  context.translate(mix(from.x, to.x, 0.5), mix(from.y, to.y, 0.5));
  context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  const arrow = new Path2D("M-.55 .12H.1V.34L.58 0L.1 -.34V-.12H-.55Z");
  Object.assign(context, { fillStyle: colour, strokeStyle: "#fff", lineWidth: 0.06 });
  context.fill(arrow);
  context.stroke(arrow);
  context.restore();
}

/** HexWar's board. A hex measures 1 from its centre to a corner. */
export class HexScene {
  hasFog = false;
  legend = "A hex’s number is its power. An arrow is an attack, and a ring is an expansion or a fortification.";
  #seats;
  /** @type {{cells: {q: number, r: number}[], boards: Board[], tickLength: number}} */
  #data;
  #centres;
  #duration;

  /** @param {Match} match */
  constructor({ scene, seats, duration }) {
    this.#seats = seats;
    this.#data = scene;
    this.#duration = duration;
    this.#centres = this.#data.cells.map(({ q, r }) => ({ x: (q + r / 2) * Math.sqrt(3), y: -1.5 * r }));
    const right = Math.max(...this.#centres.map(({ x }) => x)) + 1.3;
    const top = Math.max(...this.#centres.map(({ y }) => y)) + 1.6;
    this.bounds = { left: -right, right, bottom: -top, top };
  }

  focus() {
    return this.bounds;
  }

  /** @type {(context: CanvasRenderingContext2D, camera: Camera, moment: Moment, picked: number | null) => void} */
  draw(context, camera, { time }, picked) {
    const index = this.#indexAt(time);
    const [board, before] = [this.#data.boards[index], this.#data.boards[Math.max(index - 1, 0)]];
    const age = time === this.#duration ? 1 : (time - board.time) / this.#data.tickLength;
    camera.useFieldUnits(context);
    context.lineJoin = "round";
    for (const [cell, centre] of this.#centres.entries()) {
      const growth = before.owners[cell] === board.owners[cell] ? 1 : clamp(0.6 + age * 3, 0, 1);
      if (growth < 1) drawHex(context, centre, before.owners[cell], 1, 1);
      drawHex(context, centre, board.owners[cell], board.powers[cell], growth);
    }
    context.globalAlpha = clamp((1 - age) * 4, 0, 1);
    for (const action of board.actions) this.#drawAction(context, action);
    context.globalAlpha = 1;
    if (picked !== null) {
      traceHex(context, this.#centres[picked], 0.97);
      Object.assign(context, { strokeStyle: "#fff", lineWidth: 0.07 }).stroke();
    }
    camera.usePixels(context);
    const font = `700 ${camera.scale * 0.58}px system-ui, sans-serif`;
    Object.assign(context, { font, fillStyle: "#11151a", textAlign: "center", textBaseline: "middle" });
    for (const [cell, centre] of this.#centres.entries()) {
      const { x, y } = camera.toScreen(centre);
      if (board.owners[cell] !== null) context.fillText(String(board.powers[cell]), x, y);
    }
  }

  /** @param {Point} place */
  pick(place) {
    const cell = this.#centres.findIndex((centre) => distance(centre, place) < 0.88);
    return cell < 0 ? null : cell;
  }

  /** @type {(cell: number, moment: Moment) => Details} */
  details(cell, { time }) {
    const { owners, powers, tick } = this.#data.boards[this.#indexAt(time)];
    const [{ q, r }, seat] = [this.#data.cells[cell], owners[cell]];
    const owner = seat === null ? "Nobody" : this.#seats[seat].name;
    const facts = Object.entries({ Owner: owner, Power: String(powers[cell]), "After tick": String(tick) });
    return { seat, title: `Hex (${q}, ${r})`, facts };
  }

  /** @type {(seat: number, time: number) => string} */
  score(seat, time) {
    const { owners, energy } = this.#data.boards[this.#indexAt(time)];
    const hexes = owners.filter((owner) => owner === seat).length;
    return `${hexes} ${hexes === 1 ? "hex" : "hexes"} · ${energy[seat]} energy`;
  }

  goals() {
    return [];
  }

  /** @param {number} time */
  #indexAt(time) {
    const { boards } = this.#data;
    return Math.max(countLeading(boards.length, (index) => boards[index].time <= time) - 1, 0);
  }

  /** @type {(context: CanvasRenderingContext2D, action: HexAction) => void} */
  #drawAction(context, { seat, kind, outcome, from, target }) {
    const centre = this.#centres[target];
    if (kind === "attack") return drawAttackArrow(context, this.#centres[from], centre, seatColours[seat]);
    // Those who collide on a hex each get a ring of their own size.
    const hasCollided = outcome === "collided";
    context.beginPath();
    context.arc(centre.x, centre.y, hasCollided ? 0.66 - seat * 0.14 : 0.66, 0, fullTurn);
    Object.assign(context, { strokeStyle: hasCollided ? seatColours[seat] : "#fff", lineWidth: 0.08 }).stroke();
  }
}
