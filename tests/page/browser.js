// Opens exported pages in the Chromium on PATH, from their files and with no network.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";

import { chromium } from "playwright-core";

import { cleanUp, mapFile, root, run, serve, temporaryFolder } from "../support/program.js";

/** @typedef {import("playwright-core").Page} Page */

export const screens = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
};

/** @type {Promise<import("playwright-core").Browser> | undefined} */
let browser;
after(async () => (await browser)?.close());

function launch() {
  const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  assert.ok(executablePath, "These tests need chromium on PATH");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export const sample = (name) => join(root, "tests/samples", name);

/** Runs the program, requires exit code 0, and returns what it printed. */
export async function succeed(args) {
  const { code, stdout, stderr } = await run(args);
  assert.equal(code, 0, stderr);
  return stdout;
}

export async function exportPage(replay) {
  const file = join(temporaryFolder(), "match.html");
  await succeed(["replay", replay, "--html", file]);
  return file;
}

/** All that a page's file holds, with its data unpacked. */
export function unpackedText(file) {
  const data = /(?<=<script id="data"[^>]*>)[^<]+/;
  return readFileSync(file, "utf8").replace(data, (packed) => String(gunzipSync(Buffer.from(packed, "base64"))));
}

/**
 * The test fails if the page loads anything, logs anything, throws or opens a dialog.
 * @returns {Promise<Page>}
 */
export async function openPage(t, file, { screen = "desktop", hash = "" } = {}) {
  const context = await (await (browser ??= launch())).newContext({ ...screens[screen], offline: true });
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  const faults = [];
  page.on("request", (request) => {
    if (!request.isNavigationRequest() || !request.url().startsWith("file:")) faults.push(`Loaded ${request.url()}`);
  });
  page.on("console", (message) => faults.push(message.text()));
  page.on("dialog", (dialog) => faults.push(`Opened a dialog: ${dialog.message()}`) && dialog.dismiss());
  page.on("pageerror", (error) => faults.push(error.stack) && context.close());
  cleanUp(t, async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(pathToFileURL(file) + hash).then(() => page.waitForSelector("#page")).catch((error) => {
    throw new Error([...faults, error.message].join("\n"));
  });
  await nextFrames(page);
  return page;
}

/** Waits until the last change has been drawn. @param {Page} page */
export function nextFrames(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** @param {Page} page */
export async function goTo(page, hash) {
  await page.evaluate((to) => new Promise((done) => {
    history.replaceState(null, "", "#elsewhere");
    addEventListener("hashchange", () => done(), { once: true });
    location.hash = to;
  }), hash);
  await nextFrames(page);
}

/** @param {Page} page */
export async function fieldPicture(page) {
  await nextFrames(page);
  return page.$eval("#field", (canvas) => canvas.toDataURL());
}

/** @param {Page} page */
export async function assertFitsTheScreen(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, page.viewportSize().width, "The page scrolls sideways");
}

/** Plays a match of bots on `map`, and returns its replay's path. */
export async function recordBattle(t, map, seats) {
  const program = await serve(t, { map: mapFile(map), seats, speed: "max", "exit-when-done": true });
  const { replay } = await program.line("finished");
  await program.ended();
  return replay;
}
