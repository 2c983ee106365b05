// An army's view in a page shows what that army knew.

import assert from "node:assert/strict";
import { test } from "node:test";

import { regiment } from "../support/scenarios.js";
import { exportPage, fieldPicture, goTo, nextFrames, openPage, recordBattle, succeed } from "./browser.js";

/** Red sees blue-1, loses sight of blue-2, and never sees the archers behind the wood. */
function battleWithArchersAt(x) {
  const rider = { ...regiment("light_cavalry", 45, -30), order: { kind: "move", x: 70, y: 60 } };
  const blue = [regiment("swordsmen", -45, -30), rider, regiment("archers", x, 25, -90)];
  return {
    time_limit_s: 30,
    terrain: [{ kind: "woods", x: 0, y: 0, radius: 15 }],
    armies: [{ regiments: [regiment("spearmen", 0, -30)] }, { regiments: blue }],
  };
}

/** Where a place is on the canvas, while that shows the whole field with its frame. */
async function pixelOf(page, { x, y }) {
  const { width, height } = await page.locator("#field").boundingBox();
  const scale = Math.min(width, height) / 165;
  return { x: width / 2 + x * scale, y: height / 2 - y * scale };
}

async function brightnessAt(page, place) {
  return page.$eval("#field", (canvas, { x, y }) => {
    const [ratio, probe] = [canvas.width / canvas.clientWidth, new OffscreenCanvas(1, 1).getContext("2d")];
    probe.drawImage(canvas, -Math.round(x * ratio), -Math.round(y * ratio));
    return probe.getImageData(0, 0, 1, 1).data[1];
  }, await pixelOf(page, place));
}

test("each army's view has its own enemies, sightings and unseen ground, and nothing more", async (t) => {
  const replays = await Promise.all([0, 4].map((x) => recordBattle(t, battleWithArchersAt(x), "bot:idle,bot:idle")));
  const files = await Promise.all(replays.map(exportPage));
  const state = JSON.parse(await succeed(["replay", replays[0], "--state", "--at", "25", "--view", "1"]));
  const { regiments: [seen], last_known: [lost] } = state.enemies[0];
  assert.deepEqual([seen.regiment_id, lost.regiment_id], ["blue-1", "blue-2"]);

  await t.test("a hidden regiment changes no pixel", async (subtest) => {
    const pages = await Promise.all(files.map((file) => openPage(subtest, file, { hash: "#t=25" })));
    assert.notEqual(...(await Promise.all(pages.map(fieldPicture))));
    for (const page of pages) await page.getByRole("button", { name: "Red", exact: true }).click();
    assert.equal(...(await Promise.all(pages.map(fieldPicture))));
    assert.doesNotMatch(await pages[0].textContent("#feed"), /Archers|blue-3/);
  });

  for (const screen of ["desktop", "phone"]) {
    await t.test(`on a ${screen}, details and shade follow the view`, async (subtest) => {
      const page = await openPage(subtest, files[0], { screen, hash: "#t=25" });
      await page.click("#follow");
      const detailsAt = async (place) => {
        await page[screen === "phone" ? "tap" : "hover"]("#field", { position: await pixelOf(page, place) });
        await nextFrames(page);
        return (await page.isVisible("#details")) ? page.textContent("#details") : "";
      };
      const places = { inSight: { x: 25, y: -10 }, behindTheWood: { x: -6, y: 24 }, tooFar: { x: -60, y: 20 } };
      const brightness = () => Promise.all(Object.values(places).map((place) => brightnessAt(page, place)));
      assert.match(await detailsAt({ x: 0, y: 25 }), /blue-3.*Soldiers/);
      assert.equal(await detailsAt(lost), "");
      const lit = await brightness();

      await goTo(page, "#t=25&view=1");
      assert.equal(await detailsAt({ x: 0, y: 25 }), "");
      assert.match(await detailsAt(seen), new RegExp(`blue-1.*Soldiers${seen.models} of`));
      assert.match(await detailsAt(lost), /blue-2.*Last seen/);
      assert.deepEqual((await brightness()).map((level, index) => level < lit[index] / 2), [false, true, true]);
    });
  }
});
