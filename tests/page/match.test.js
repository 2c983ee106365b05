// A match's page: its player, its report, and its export.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { run, temporaryFolder } from "../support/program.js";
import { assertFitsTheScreen, exportPage, fieldPicture, goTo, openPage, sample, screens, succeed } from "./browser.js";

const battle = sample("replay-format-1.jsonl.gz");
const timeOf = async (page) => Number(await page.inputValue("#scrubber"));

for (const [index, name] of readdirSync(sample("")).filter((each) => each.startsWith("replay-")).entries()) {
  test(`${name} becomes a page that plays to its end, with its report`, async (t) => {
    const report = JSON.parse(await succeed(["replay", sample(name), "--report"]));
    const page = await openPage(t, await exportPage(sample(name)), { screen: Object.keys(screens)[index % 2] });
    await assertFitsTheScreen(page);
    assert.equal(await page.textContent("#verdict"), report.verdict);
    assert.equal(await page.locator("#markers button").count(), report.turning_points.length);
    const rows = await page.locator("#regiments details").allTextContents();
    assert.equal(rows.length, report.regiments.length);
    for (const [row, { regiment_id: id, killed, soldiers, dealt }] of report.regiments.entries()) {
      const causes = Object.entries(dealt ?? {}).map(([cause, amount]) => `${cause} ${Math.round(amount)}`);
      for (const part of [id, `${killed} of ${soldiers} killed`, causes.join(", ")]) {
        assert.ok(rows[row].includes(part), `${rows[row]} lacks ${part}`);
      }
    }

    const opening = await fieldPicture(page);
    const end = Number(await page.getAttribute("#scrubber", "max"));
    await goTo(page, `#t=${end - 1}`);
    await page.click("#play");
    await page.waitForSelector("#play:not(.playing)");
    assert.equal(await timeOf(page), end);
    assert.notEqual(await fieldPicture(page), opening);
  });
}

test("the address, the scrubber, the keys and a turning point all move the playhead", async (t) => {
  const page = await openPage(t, await exportPage(battle), { hash: "#t=23" });
  assert.match(await page.textContent("#clock"), /^00:23 /);
  const at23 = await fieldPicture(page);

  await page.keyboard.press("ArrowRight");
  assert.equal(await timeOf(page), 28);
  await page.waitForURL(/#t=28$/);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await fieldPicture(page), at23);
  await page.keyboard.press("+");
  assert.notEqual(await fieldPicture(page), at23);
  await page.keyboard.press("a");
  assert.equal(await fieldPicture(page), at23);

  const speed = Number(await page.inputValue("#speed"));
  await page.keyboard.press("]");
  assert.equal(Number(await page.inputValue("#speed")), speed * 2);
  await page.keyboard.press("Space");
  await page.waitForFunction(() => document.getElementById("scrubber").valueAsNumber > 23);
  await page.keyboard.press("Space");

  await page.click("#scrubber");
  assert.ok(Math.abs((await timeOf(page)) / Number(await page.getAttribute("#scrubber", "max")) - 0.5) < 0.01);
  for (const [hash, time] of [["#t=0:07", 7], ["#t=soon&view=9", 0], ["#t=-4", 0]]) {
    await goTo(page, hash);
    assert.equal(await timeOf(page), time, hash);
  }

  const point = JSON.parse(await succeed(["replay", battle, "--report"])).turning_points.at(-1);
  const afterClick = await page.getByRole("button", { name: point.text }).last().evaluate((card) => {
    card.click();
    return [document.getElementById("scrubber").valueAsNumber, document.getElementById("play").ariaLabel];
  });
  assert.deepEqual(afterClick, [point.play_from_s, "Pause"]);
});

test("HexWar's page has the board of each tick and no fog, and answers a tap and a pinch", async (t) => {
  const replay = sample("replay-format-1-hexwar.jsonl.gz");
  const page = await openPage(t, await exportPage(replay), { screen: "phone", hash: "#t=45" });
  const state = JSON.parse(await succeed(["replay", replay, "--state", "--at", "45"]));
  const scores = state.players.map(({ hexes, energy }) => `${hexes} hexes · ${energy} energy`);
  assert.deepEqual(await page.locator("#score .muted").allTextContents(), scores);
  assert.ok(await page.isHidden("#views"));
  await page.tap("#field");
  await page.getByText("Hex (0, 0)").waitFor();

  const [before, touch] = [await fieldPicture(page), await page.context().newCDPSession(page)];
  const { x, y } = await page.locator("#field").boundingBox();
  for (const [type, spread] of [["touchStart", 20], ["touchMove", 40], ["touchMove", 80]]) {
    const touchPoints = [-spread, spread].map((aside, id) => ({ id, x: x + 180 + aside, y: y + 150 }));
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await page.waitForSelector("#follow[aria-pressed=false]");
  assert.notEqual(await fieldPicture(page), before);
});

test("an export that fails says why, and changes no file", async () => {
  const folder = temporaryFolder();
  const [replay, page] = [join(folder, "match.jsonl.gz"), join(folder, "page.html")];
  copyFileSync(battle, replay);
  writeFileSync(page, "An earlier page");
  mkdirSync(join(folder, "taken.html"));
  const cases = [
    [page, join(folder, "new.html"), /page\.html/],
    [replay, replay, /would replace the replay/],
    [replay, join(folder, "taken.html"), /taken\.html/],
    [replay, join(page, "inside.html"), /page\.html/],
  ];
  for (const [from, to, cause] of cases) {
    const { code, stderr } = await run(["replay", from, "--html", to]);
    assert.notEqual(code, 0);
    assert.match(stderr, cause);
  }
  assert.deepEqual(readdirSync(folder).sort(), ["match.jsonl.gz", "page.html", "taken.html"]);
  assert.deepEqual([readFileSync(replay), readFileSync(page, "utf8")], [readFileSync(battle), "An earlier page"]);
});
