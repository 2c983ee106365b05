// Maps at the stated limits, and orders that are slow to check on them.

import { Random } from "./random.js";
import { regiment } from "./scenarios.js";

const colours = ["red", "blue", "gold", "violet"];

/** Two armies of `count` regiments in ranks of 14, whose front ranks are `gap` metres apart. */
export function largeArmies(count, gap, types = ["swordsmen", "great_weapons", "spearmen", "archers"]) {
  const army = (side) =>
    Array.from({ length: count }, (_, index) => {
      const rank = Math.floor(index / 14);
      return regiment(types[rank % types.length], (index % 14) * 10.5 - 68, side * (gap / 2 + rank * 5), side * -90);
    });
  return [{ regiments: army(-1) }, { regiments: army(1) }];
}

/** 500 features, 200 river points, 40 fords and 100 regiments a side. A river cuts off the north-east corner. */
export function mapAtTheLimits() {
  const random = new Random(1);
  const between = (low, high) => Math.round((low + random.fraction() * (high - low)) * 10) / 10;
  const rivers = [-24, -8, 8, 24].map((y, row) => ({
    kind: "river",
    width: 3,
    points: Array.from({ length: 49 }, (_, at) => ({ x: at * 3.5 - 84, y: y + 2 * Math.sin(at * 0.6 + row) })),
    fords: Array.from({ length: 10 }, (_, at) => ({ x: at * 15 - 71 + (row % 2) * 7, y, width: 6 })),
  }));
  const corner = [[68, 90], [72, 76], [76, 72], [90, 68]].map(([x, y]) => ({ x: x - 1, y: y - 5 }));
  const woods = Array.from({ length: 495 }, () => ({
    kind: "woods",
    x: between(-78, 78),
    y: between(-78, 78),
    radius: between(1, 3),
  }));
  const terrain = [...rivers, { kind: "river", width: 2, points: corner }, ...woods];
  return { name: "limits", terrain, armies: largeArmies(100, 62) };
}

/** 100 orders for that seat: long marches, plans, lines, and goals in the water or out of reach. */
export function costlyOrders(random, seat, regiments) {
  const someone = () => `${colours[seat - 1]}-${1 + Math.floor(random.fraction() * regiments)}`;
  const farSide = () => ({ x: random.fraction() * 150 - 75, y: (seat === 1 ? 1 : -1) * (20 + random.fraction() * 50) });
  const kinds = [
    () => ({ regiment_id: someone(), ...farSide() }),
    () => ({ regiment_id: someone(), ...farSide(), queue: true }),
    () => ({ regiment_id: someone(), x: 80, y: 80 }),
    () => ({ regiment_id: someone(), x: random.fraction() * 150 - 75, y: 24 }),
    () => ({ regiment_ids: Array.from({ length: 15 }, someone), ...farSide() }),
  ];
  return Array.from({ length: 100 }, () => ({ kind: "move", ...random.pick(kinds)() }));
}

/** Sends 32 calls at once: most with costly orders, and the rest with chat. Any reply will do. */
export function flood(agent, random, seat, regiments) {
  const chat = { method: "chat.send", args: { text: "words ".repeat(33) } };
  const orders = costlyOrders(random, seat, regiments);
  return Promise.all(
    Array.from({ length: 32 }, (_, at) =>
      at % 8 === 0 ? agent.attempt("call_api", chat) : agent.attempt("issue_orders", { orders }),
    ),
  );
}
