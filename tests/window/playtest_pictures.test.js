// `playtest --picture`, judged by its pixels. The test dump says where each map lies in the picture.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { mapFile, offscreen, run, temporaryFolder } from "../support/program.js";

const kinds = ["marching", "fighting", "deaths", "routs", "jams"];
const ford = { x: 35, y: -20 };

/** A river with one ford, off the middle, so that a mirrored or turned picture would be caught. */
function riverMap(width) {
  const points = [-80, 80].map((x) => ({ x, y: ford.y }));
  const river = { kind: "river", width: 6, points, fords: [{ ...ford, width }] };
  return mapFile({ format: 1, name: "One ford", terrain: [river] });
}

const openMap = (name) => mapFile({ format: 1, name, terrain: [] });

async function picture(args) {
  const folder = temporaryFolder();
  const [file, dump] = [join(folder, "picture.png"), join(folder, "dump.json")];
  const env = { ...offscreen, SANDTABLE_UI_PROBE: dump };
  const { code, stdout, stderr } = await run(["playtest", ...args, "--json", "--picture", file], { env });
  assert.equal(code, 0, stderr);
  const width = readFileSync(file).readUInt32BE(16);
  const bytes = execFileSync("convert", [file, "-depth", "8", "rgb:-"], { maxBuffer: 1 << 26 });
  const at = (x, y) => [...bytes.subarray((y * width + x) * 3, (y * width + x) * 3 + 3)];
  return { ...JSON.parse(readFileSync(dump, "utf8")), report: JSON.parse(stdout), width, bytes, at };
}

/** Places all over one map, each with the least brightness near it. That leaves out lines and text. */
function placesOf({ widgets, at }, name) {
  const [left, top, right] = widgets[`picture.${name}`];
  const scale = (right - left) / 160;
  const brightness = (x, y) =>
    at(Math.round(left + (x + 80) * scale), Math.round(top + (80 - y) * scale)).reduce((a, b) => a + b) / 3;
  const places = [];
  for (let x = -76; x <= 76; x += 2) {
    for (let y = -76; y <= 76; y += 2) {
      const near = [-1.5, 0, 1.5].flatMap((dx) => [-1.5, 0, 1.5].map((dy) => brightness(x + dx, y + dy)));
      places.push({ x, y, brightness: Math.min(...near) });
    }
  }
  return places;
}

const hottest = (shown, name) => placesOf(shown, name).reduce((a, b) => (b.brightness > a.brightness ? b : a));
const toFord = ({ x, y }) => Math.hypot(x - ford.x, y - ford.y);
/** Between the dulled ground, which is under 100, and the top of a scale. */
const hot = 150;

const rushes = ["--games", "3", "--seats", "bot:rush,bot:rush"];

test("a narrow ford is the hottest place of the jams", async () => {
  const shown = await picture([riverMap(6), ...rushes, "--heat", "jams"]);
  const spot = hottest(shown, "jams.all");
  assert.ok(spot.brightness > hot && toFord(spot) < 16, JSON.stringify(spot));
  assert.equal(shown.facts["picture.verdict"], shown.report.verdict);
});

test("a field with few jams stays cool, and a long name stays inside the margins", async () => {
  const shown = await picture([openMap("W%s{}".repeat(12)), ...rushes, "--heat", "jams"]);
  assert.ok(shown.report.jam_s.mean > 0);
  assert.ok(hottest(shown, "jams.all").brightness < hot);
  const height = shown.bytes.length / 3 / shown.width;
  for (let y = 0; y < height; ++y) {
    const end = (y + 1) * shown.width * 3;
    assert.ok(shown.bytes.subarray(end - 90, end).equals(shown.bytes.subarray(0, 90)), `row ${y}`);
  }
});

test("before and after are each drawn from their own games, and the change is at the ford", async () => {
  const shown = await picture([openMap("Open"), "--against", riverMap(6), ...rushes, "--heat", "jams"]);
  assert.ok(hottest(shown, "jams.before").brightness > hot);
  assert.ok(hottest(shown, "jams.after").brightness < hot);
  assert.ok(toFord(hottest(shown, "jams.change")) < 16);
});

test("four seats on random maps have a map of each kind, and each seat's marching is in its own colour", async () => {
  const shown = await picture(["random", "--games", "2", "--seats", Array(4).fill("bot:rush").join()]);
  const names = ["red", "blue", "gold", "violet"].flatMap((seat) => kinds.map((kind) => `picture.${kind}.${seat}`));
  assert.deepEqual(Object.keys(shown.widgets).sort(), names.sort());
  const redLessBlue = (seat) => {
    const [left, top, right, bottom] = shown.widgets[`picture.marching.${seat}`];
    let sum = 0;
    for (let y = top; y < bottom; y += 3) {
      for (let x = left; x < right; x += 3) sum += shown.at(x | 0, y | 0)[0] - shown.at(x | 0, y | 0)[2];
    }
    return sum;
  };
  assert.ok(redLessBlue("red") > redLessBlue("violet") && redLessBlue("violet") > redLessBlue("blue"));
});

test("a sweep's curve falls as a unit gets dearer, and crosses the even line at the fair value", async () => {
  const seats = ["--seats", "bot:rush@knights,bot:rush", "--games", "6"];
  const shown = await picture([openMap("Open"), ...seats, "--sweep", "units.knights.points=80:900:820"]);
  const middleOf = (name) => {
    const [left, top, right, bottom] = shown.widgets[`picture.sweep.${name}`];
    return { x: Math.round((left + right) / 2), y: Math.round((top + bottom) / 2) };
  };
  const [cheap, dear, fair] = ["red.0", "red.1", "fair"].map(middleOf);
  assert.ok(cheap.x < dear.x && cheap.y < dear.y);
  assert.deepEqual(shown.at(cheap.x, cheap.y), [0xd5, 0x5e, 0x00]);
  // The fair value's line spans the chart, so its middle is at 50%.
  assert.ok(Math.abs(cheap.y + ((fair.x - cheap.x) / (dear.x - cheap.x)) * (dear.y - cheap.y) - fair.y) < 3);
});
