// A shortcut that is spelled out in a text would be wrong on a Mac, and on a layout of another alphabet.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { root } from "../support/program.js";

/** The string literals that name a modifier, or end in a letter in brackets, outside `name_keys`' angle brackets. */
function spelledKeysIn(source) {
  const literals = source.replaceAll(/^\s*\/\/.*/gm, "").match(/"(?:[^"\\\n]|\\.)*"/g) ?? [];
  return literals.filter((text) => /\b(Ctrl|Alt)\b|\([A-Z]\)/.test(text.replaceAll(/<[^>]*>/g, "")));
}

test("the window's texts leave the naming of keys to name_keys", () => {
  assert.deepEqual(spelledKeysIn('"Undo (Ctrl+Z)" "New (N)" "Undo (<Ctrl+Z>)"'), ['"Undo (Ctrl+Z)"', '"New (N)"']);
  const files = ["app/shell", "app/games", "app/ui"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((file) => join(root, folder, file)),
  );
  // The settings file has one spelling on every system.
  const sources = files.filter((file) => /\.[ch]pp$/.test(file) && !file.endsWith("shell/settings.cpp"));
  assert.deepEqual(sources.flatMap((file) => spelledKeysIn(readFileSync(file, "utf8"))), []);
});
