import { element } from "./dom.js";

/** @typedef {{name: string, team: number, won: boolean}} Seat */

export const seatColours = ["#e2660a", "#3d9be0", "#f0e442", "#cc79a7"];
export const seatColourNames = ["Red", "Blue", "Gold", "Violet"];

/**
 * The seat's shape in its colour, as the window has it.
 * @param {number | null} seat
 */
export function seatMark(seat) {
  return element("span", `mark seat-${seat ?? "none"}`);
}

/**
 * Each team's seats, in order of its first seat.
 * @param {Seat[]} seats
 */
export function teamsOf(seats) {
  const numbers = [...new Set(seats.map(({ team }) => team))];
  return numbers.map((number) => [...seats.keys()].filter((seat) => seats[seat].team === number));
}
