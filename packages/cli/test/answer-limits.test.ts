import { join } from "node:path";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { loadAdapters } from "../src/adapters.ts";

it("caps an answer for each client that cuts them, though only the request names it", async () => {
  const limits = (await loadAdapters()).adapters.flatMap(({ answerLimit }) => answerLimit ?? []);
  const box = sandbox();
  const files = { "many-lines": "x\n".repeat(1500), "many-bytes": `${"x".repeat(99)}\n`.repeat(900) };
  for (const [name, half] of Object.entries(files))
    box.write(join(box.project, name), `${half}Error: disk quota exceeded\n${half}`);
  const calls = limits.flatMap((limit) => Object.keys(files).map((path) => ({ ...limit, path })));
  const requests = calls.map(({ client, path }, id) => {
    const _meta = {
      "io.modelcontextprotocol/protocolVersion": "2026-07-28",
      "io.modelcontextprotocol/clientInfo": { name: client, version: "1" },
      "io.modelcontextprotocol/clientCapabilities": {},
    };
    const params = { name: "filtered_read", arguments: { path }, _meta };
    return `${JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params })}\n`;
  });
  const answers = box
    .tof(["mcp"], { input: requests.join("") })
    .stdout.trim()
    .split("\n")
    .map(JSON.parse);
  expect(answers).toHaveLength(calls.length);
  for (const { id, result } of answers) {
    const { bytes, lines = Number.POSITIVE_INFINITY } = calls[id];
    const { text } = result.content[0];
    expect(text).toMatch(/^1: x.*Error: disk quota exceeded.*\n(?:3001|1801): x/s);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(bytes);
    expect(text.split("\n").length).toBeLessThanOrEqual(lines);
  }
});
