// The tools, instructions and resources as a client lists them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { send, stateless, toolCall } from "../support/http.js";
import { root, run, serve } from "../support/program.js";

const placement = ["regiment_id", "x", "y", "facing"];
const order = [...placement, "kind", "target_regiment_id", "radius", "spell", "engage", "reason"];
const publishedArguments = {
  connect_to_match: ["pairing_code", "name"],
  get_match_status: [],
  get_my_army: [],
  get_battle_state: [],
  get_visible_events: ["since_event_id", "new_only", "limit", "include_noisy"],
  deploy_unit: placement,
  issue_order: [...order, "turn"],
  get_unit_details: ["regiment_id"],
  deploy_army: ["placements"],
  issue_orders: ["orders", "turn"],
  wait_for_events: ["orders", "timeout_s", "since_event_id", "detail", "turn"],
  end_turn: ["turn", "orders", "detail"],
  get_overview: [],
  list_units: ["owner", "types", "limit"],
  search_api: ["query"],
  call_api: ["method", "args"],
  show_toast: ["text", "seconds"],
  say: ["regiment_id", "text", "seconds"],
  ask_player: ["question", "options", "timeout_s", "pause"],
  take_screenshot: ["scale"],
  run_script: ["code"],
  get_hexwar_state: ["room_id"],
  submit_hexwar_action: ["action", "target_q", "target_r", "room_id", "reason", "turn"],
  list_rooms: [],
};

async function resultOf(t, method, params) {
  return (await send((await serve(t)).url, stateless(method, params))).json.result;
}

function assertTakes(schema, names) {
  assert.deepEqual(names.filter((name) => !(name in schema.properties)), []);
}

function assertPlain({ additionalProperties, ...schema }, where) {
  if (additionalProperties) return assert.deepEqual([additionalProperties, schema.type], [true, "object"], where);
  const understood = ["type", "description", "properties", "required", "items", "enum", "minimum", "maximum"];
  assert.deepEqual(Object.keys(schema).filter((key) => !understood.includes(key)), [], where);
  assert.match(schema.type, /^(object|array|string|number|integer|boolean)$/, where);
  if (schema.type === "array") assertPlain(schema.items, `${where}[]`);
  if (schema.type !== "object") return;
  assertTakes(schema, schema.required ?? []);
  for (const [name, property] of Object.entries(schema.properties)) {
    assert.ok(property.description, `${where}.${name}`);
    assertPlain(property, `${where}.${name}`);
  }
}

test("each published tool is listed with its published arguments and agent_token", async (t) => {
  const { tools } = await resultOf(t, "tools/list");
  const schemas = Object.fromEntries(tools.map(({ name, inputSchema }) => [name, inputSchema]));
  for (const [name, names] of Object.entries(publishedArguments)) assertTakes(schemas[name], [...names, "agent_token"]);
  assertTakes(schemas.deploy_army.properties.placements.items, placement);
  for (const name of ["issue_orders", "wait_for_events", "end_turn"]) {
    assertTakes(schemas[name].properties.orders.items, order);
  }
  assert.deepEqual(schemas.issue_order.properties.kind.enum, ["move", "attack", "hold", "defend", "retreat", "cast"]);
});

test("schemas are flat and inline, with one type each and no outputSchema", async (t) => {
  for (const tool of (await resultOf(t, "tools/list")).tools) {
    assert.equal(tool.inputSchema.type, "object");
    assertPlain(tool.inputSchema, tool.name);
    assert.equal(tool.outputSchema, undefined);
  }
});

test("every tool has the three hints, and only those that read are read-only", async (t) => {
  for (const { name, annotations } of (await resultOf(t, "tools/list")).tools) {
    const { readOnlyHint, destructiveHint, openWorldHint } = annotations;
    const reads = /^(get|list|search|take)_/.test(name);
    assert.deepEqual([readOnlyHint, destructiveHint, openWorldHint], [reads, false, false], name);
  }
});

test("each description is under 2 KB, and names only tools that exist", async (t) => {
  const { tools } = await resultOf(t, "tools/list");
  const { instructions } = await resultOf(t, "server/discover");
  const names = tools.map(({ name }) => name);
  for (const text of [instructions, ...tools.map(({ description }) => description)]) {
    assert.ok(text.length > 100 && Buffer.byteLength(text) < 2000, text);
    const mentioned = text.match(/\b(get|list|issue|submit|deploy|connect|wait_for|end)_[a-z_]+/g) ?? [];
    assert.deepEqual(mentioned.filter((name) => !names.includes(name)), []);
  }
});

test("the instructions give the loop in order, and ask for the token", async (t) => {
  const { instructions } = await resultOf(t, "server/discover");
  assert.match(instructions, /connect_to_match.*agent_token.*get_my_army.*deploy_army.*wait_for_events.*end_turn/s);
});

test("a reply or a refusal is one block of compact text, with no structuredContent", async (t) => {
  const program = await serve(t);
  const body = toolCall("connect_to_match", { pairing_code: program.code(1) });
  for (const isError of [false, true]) {
    const { result } = (await send(program.url, { body })).json;
    const text = JSON.stringify(JSON.parse(result.content[0].text));
    assert.deepEqual(result, { content: [{ type: "text", text }], isError });
  }
});

test("the resources give the numbers of the rules file", async (t) => {
  const rules = JSON.parse(readFileSync(join(root, "assets/rules.json"), "utf8"));
  const read = async (uri) => (await resultOf(t, "resources/read", { uri })).contents[0].text;
  const tables = await read("sandtable://units");
  for (const [id, unit] of Object.entries(rules.units)) {
    assert.ok(tables.includes(`| ${id} | ${unit.points} | ${unit.models} x ${unit.model_health} |`), id);
  }
  for (const [id, { range }] of Object.entries(rules.spells)) {
    assert.match(tables, new RegExp(`^\\| ${id} \\|.* ${range} m `, "m"));
  }
  const { range, reload_s } = rules.bows;
  assert.ok((await read("sandtable://rules")).includes(`Bows: ${range} m, a volley every ${reload_s} s`));
});

test("docs/tools.md is what `sandtable tools` prints", async () => {
  const { code, stdout } = await run(["tools"]);
  assert.equal(code, 0);
  const page = readFileSync(join(root, "docs/tools.md"), "utf8");
  assert.ok(page === stdout, "It is stale. Run: ./run tools > docs/tools.md");
});
