import { sandbox } from "@tof/testkit/vitest";
import { encode } from "gpt-tokenizer";
import { expect, it } from "vitest";
import { serve } from "./serve.ts";

const NOISE = "yes 'waiting for the database' | head -n 300";

it("lists eight tools in under 1,500 tokens, and marks those that only read", async () => {
  const listed = await (await serve()).client.listTools();
  expect(encode(JSON.stringify(listed)).length).toBeLessThan(1500);
  const names = (wanted) => listed.tools.filter(({ annotations }) => wanted(annotations)).map(({ name }) => name);
  expect(names((hints) => hints.readOnlyHint)).toEqual([
    "filtered_read",
    "filtered_grep",
    "metrics_summary",
    "recover_output",
  ]);
  expect(names((hints) => hints.destructiveHint)).toEqual(["filtered_shell", "smart_test", "smart_git", "smart_adb"]);
});

it("names the cause of a wrong call, and takes null for absent", async () => {
  const { call } = await serve();
  const causeOf = async (...args) => {
    const { text, isError } = await call(...args);
    return isError && text;
  };
  expect(await causeOf("filtered_shel")).toMatch(/no tool filtered_shel\. Choose from: filtered_shell/);
  expect(await causeOf("filtered_shell", {})).toMatch(/^command: .*expected string/);
  expect(await causeOf("filtered_shell", { command: "true", filter_level: "x" })).toMatch(
    /^filter_level: .*"aggressive"/,
  );
  expect(await causeOf("filtered_shell", { command: "true", cwd: "none" })).toMatch(/no folder .*none/);
  expect(await causeOf("recover_output", { handle: "../../x" })).toMatch(/15 digits/);
  expect(await causeOf("recover_output", { handle: "1".repeat(15) })).toMatch(/expired/);
  expect(await causeOf("filtered_shell", { command: "true", cwd: null })).toBe(false);
});

it("sums up calls by tool, with re-runs, recoveries and rotated history", async () => {
  const { text, recover, box } = await serve({ "a.txt": "one\n" });
  expect(await text("metrics_summary")).toBe("No calls are recorded yet.");
  await text("filtered_read", { path: "a.txt" });
  box.shell("cd ~/.local/state/tof/metrics && mv metrics.jsonl metrics.1.jsonl");
  await recover(await text("filtered_shell", { command: NOISE }), { lines: "1-2" });
  await text("filtered_shell", { command: NOISE, filter_level: "passthrough" });
  expect(await text("metrics_summary")).toMatch(
    /^3 calls, raw \d+ bytes.*\n {2}filtered_shell: 2 calls.*\n {2}filtered_read: 1 call.*\nPassthrough re-runs: 1\. Recoveries: 1\./,
  );
  expect(await text("metrics_summary", { tool: "filtered_read" })).toMatch(/^1 call, raw 4 bytes/);
  expect(await text("metrics_summary", { limit: 1 })).toMatch(/^1 call, .*saved 0 /);
  expect(JSON.parse(box.tof(["stats", "--json"]).stdout).filtered.total).toMatchObject({ results: 2, reruns: 1 });
});

it("takes token-filter-mcp's settings", async () => {
  const { text, box } = await serve({
    ".token-filter.json": {
      defaults: { max_output_lines: 20 },
      commands: { yes: { filter_level: "passthrough" } },
      metrics: { enabled: false },
    },
  });
  expect((await text("filtered_shell", { command: "seq 1000 3000" })).split("\n").length).toBeLessThanOrEqual(20);
  expect(await text("filtered_shell", { command: NOISE })).not.toContain("[tof:");
  expect(box.metrics()).toEqual([]);
});

it.each([
  ["tof is off", (box) => box.tof(["off"]), ""],
  ["the store is unusable", (box) => box.write(".local/state/tof/recovery", "in the way"), ""],
  ["the configuration is invalid", (box) => box.write(".config/tof/config.json", "{"), "config.json:1:2"],
])("leaves nothing out while %s", async (_, change, note) => {
  const { text, box } = await serve({ "a.py": "def f():\n    return 'the body'\n" });
  change(box);
  const shell = await text("filtered_shell", { command: NOISE });
  expect(shell.match(/waiting/g)).toHaveLength(300);
  expect(shell).toContain(note);
  expect(await text("filtered_read", { path: "a.py", mode: "signatures" })).toContain("2:     return 'the body'");
});

it("removes its originals when the client leaves", async () => {
  const { text, client, box } = await serve();
  await text("filtered_shell", { command: NOISE });
  expect(box.files(".local/state/tof/recovery")).not.toEqual({});
  await client.close();
  expect(box.files(".local/state/tof/recovery")).toEqual({});
});

it("prints an entry that starts the server", () => {
  const box = sandbox();
  const { command, args } = JSON.parse(box.tof(["mcp", "--print-config"]).stdout).mcpServers.tof;
  const input = `not JSON\n${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" })}\n`;
  expect(JSON.parse(box.run(command, args, { input }).stdout)).toEqual({ jsonrpc: "2.0", id: 1, result: {} });
});
