import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { eventually, temporaryFolder } from "../support/program.js";
import { Desktop } from "./desktop.js";
import { scenario } from "./skirmish.js";

/** Two regiments that are fighting from the first tick. */
function watchMelee(t, options) {
  const map = scenario([[["swordsmen", 0, -2, 90]], [["spearmen", 0, 2, -90]]]);
  return Desktop.open(t, ["play", "--seats", "bot:rush,bot:rush", "--map", map, "--seed", "1"], options);
}

/** SDL's disk driver writes the samples to a file, at about the pace of a sound card. */
function diskDevice() {
  const file = join(temporaryFolder(), "sound.raw");
  return { file, env: { SDL_AUDIODRIVER: "disk", SDL_DISKAUDIOFILE: file } };
}

/** The peak of each tenth of a second that the file holds so far. */
function peaks(file) {
  const bytes = existsSync(file) ? readFileSync(file) : Buffer.alloc(0);
  const tenth = 4800 * 2 * 4;
  return Array.from({ length: Math.floor(bytes.length / tenth) }, (_, index) => {
    let peak = 0;
    for (let at = index * tenth; at < (index + 1) * tenth; at += 4) {
      peak = Math.max(peak, Math.abs(bytes.readFloatLE(at)));
    }
    return peak;
  });
}

async function setVolume(desktop, percent) {
  await desktop.pixelOf("volume");
  const [left, top, right, bottom] = desktop.frame.widgets.volume;
  const knob = 8;
  await desktop.click([left + knob + ((right - left - 2 * knob) * percent) / 100, (top + bottom) / 2].map(Math.round));
}

test("the window plays a melee with no gap, and is silent while paused", async (t) => {
  const { file, env } = diskDevice();
  const desktop = await watchMelee(t, { env });
  const sinceFirstBlow = () => {
    const all = peaks(file);
    return all.some((peak) => peak > 0.02) ? all.slice(all.findIndex((peak) => peak > 0.02)) : [];
  };
  await eventually(() => sinceFirstBlow().length >= 15, 120);
  for (const peak of sinceFirstBlow()) assert.ok(peak > 0 && peak < 1, `a tenth of a second peaks at ${peak}`);

  await desktop.press("space");
  await eventually(() => Math.max(...peaks(file).slice(-5)) === 0, 120);
  await desktop.press("space");
  await eventually(() => peaks(file).at(-1) > 0.02, 120);
});

test("a volume of 0 opens no device, and the slider's value is saved", async (t) => {
  const { file, env } = diskDevice();
  const dataDir = temporaryFolder();
  const settingsFile = join(dataDir, "settings.json");
  writeFileSync(settingsFile, JSON.stringify({ format: 1, volume: 0 }));
  const desktop = await watchMelee(t, { env, dataDir });
  await desktop.expect("phase", "battle");
  await desktop.click("settings");
  assert.equal(desktop.facts.sound, "closed");
  assert.ok(!existsSync(file));

  await setVolume(desktop, 55);
  await desktop.expect("sound", "playing");
  assert.equal(JSON.parse(readFileSync(settingsFile, "utf8")).volume, 55);
  await eventually(() => peaks(file).some((peak) => peak > 0), 120);
  await setVolume(desktop, 0);
  await desktop.expect("sound", "closed");
});

test("with no audio device the match plays on, and nothing is printed about it", async (t) => {
  // No machine has that sound card, and ALSA would say so at length.
  const desktop = await watchMelee(t, { env: { SDL_AUDIODRIVER: "alsa", AUDIODEV: "hw:31" } });
  await desktop.expect("sound", "no_device");
  const { frame } = desktop.facts;
  await desktop.until(({ facts }) => facts.frame > frame + 5);
  await desktop.program.stop();
  assert.doesNotMatch(desktop.program.stderr, /alsa|audio|sound/i);
});
