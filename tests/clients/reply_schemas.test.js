import assert from "node:assert/strict";
import { test } from "node:test";

import * as types from "@modelcontextprotocol/sdk/types.js";

import { everyReply } from "../support/every_reply.js";
import { statelessRevision } from "../support/http.js";

test("every kind of reply fits the official SDK's schemas, and no error has a null id or a legacy code", async (t) => {
  for (const { revision, resultType, reply } of await everyReply(t)) {
    const text = `${revision}: ${JSON.stringify(reply).slice(0, 300)}`;
    const envelope = resultType ? types.JSONRPCResultResponseSchema : types.JSONRPCErrorResponseSchema;
    assert.ok(envelope.safeParse(reply).success, text);
    // This SDK predates server/discover, which the conformance suite checks.
    if (resultType && resultType !== "DiscoverResult") {
      assert.ok(types[`${resultType}Schema`].safeParse(reply.result).success, text);
    }
    const code = reply.error?.code;
    assert.ok(revision !== statelessRevision || !(code <= -32000 && code >= -32019), text);
  }
});
