import { createHost, InProcess } from "@tof/adapter-kit/hook";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { serve } from "./plugin.ts";
import { hookOf, readV1Result } from "./results.ts";

const rows = Array.from({ length: 150 }, (_, at) => ({ id: at, name: `article-${at * 13}`, stock: at % 7 }));
const JSON_ANSWER = JSON.stringify(rows, null, 2);
const WIDE_LOG = rows
  .map(({ name }) => `waiting for the depot to send ${name}\n`.repeat(40))
  .slice(0, 30)
  .join("");

async function shownOf(text, tool_output) {
  const box = sandbox();
  box.write(".config/tof/config.json", { mode: "safe" });
  const hooks = serve(hookOf("agent", readV1Result), new InProcess({}, createHost(box.env)), {
    directory: box.project,
  });
  await hooks.config({ plugin: [], tool_output });
  const output = { content: [{ type: "text", text }] };
  await hooks["tool.execute.after"]({ tool: "shop_list", sessionID: "s", args: {} }, output);
  return output.content[0].text;
}

it.each([
  [JSON_ANSWER, { max_bytes: 4000 }],
  [JSON_ANSWER, { max_lines: 100 }],
  [WIDE_LOG, { max_lines: 60 }],
])("passes an MCP answer whose shorter form the runtime would cut, case %#", async (text, limits) => {
  expect((await shownOf(text)).length).toBeLessThan(text.length);
  expect(await shownOf(text, limits)).toBe(text);
});
