import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Client as StatelessClient } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { adapters, installTof } from "@tof/testkit/install";
import { TOF_SERVER } from "@tof/testkit/scenarios";
import { sandbox } from "@tof/testkit/vitest";
import { encode } from "gpt-tokenizer";
import { describe, expect, it, onTestFinished } from "vitest";
import { connect } from "./client.ts";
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

it("serves a client that speaks only revision 2026-07-28, and follows its roots", async () => {
  const box = sandbox();
  const options = { capabilities: { roots: {} }, versionNegotiation: { mode: { pin: "2026-07-28" } } };
  const client = new StatelessClient({ name: "test", version: "1" }, options);
  client.setRequestHandler("roots/list", () => ({ roots: [{ uri: pathToFileURL(box.temp).href }] }));
  await client.connect(new StdioClientTransport({ ...TOF_SERVER, cwd: box.project, env: box.env }));
  onTestFinished(() => client.close());
  expect(client.getInstructions()).toMatch(/^Prefer these tools/);
  expect((await client.listTools()).tools).toHaveLength(8);
  const pwd = async () => (await client.callTool({ name: "filtered_shell", arguments: { command: "pwd" } })).content;
  const answer = [{ type: "text", text: `${box.temp}\n[exit code 0]` }];
  expect([await pwd(), await pwd()]).toEqual([answer, answer]);
});

it("tells the agent when to use its tools", async () => {
  expect((await serve()).client.getInstructions()).toMatch(/^Prefer these tools.*smart_test.*recover_output/s);
});

it("runs a call with unknown arguments, and names them", async () => {
  const { call } = await serve();
  expect(await call("filtered_shell", { command: "echo hi", timeout: 5, toString: 1, timeout_ms: 9000.5 })).toEqual({
    isError: false,
    text: 'hi\n[exit code 0]\n[tof: ignored "timeout", "toString". filtered_shell takes: command, filter_level, cwd, timeout_ms]',
  });
  expect((await call("filtered_read", { file: "a" })).text).toMatch(/^path: .*\n\[tof: ignored "file"/);
});

describe("the client's roots", () => {
  async function serveWith(listRoots) {
    const client = new Client({ name: "test", version: "1" }, { capabilities: { roots: { listChanged: true } } });
    client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: listRoots(server.box) }));
    const server = await serve({ "../my wörk/a.txt": "needle\n", "../other/a.txt": "other\n" }, undefined, client);
    return server;
  }
  const rootAt = (box, name) => ({ uri: pathToFileURL(join(box.root, name)).href });

  it("are where every tool's paths start, and may change", async () => {
    let names = ["gone", "my wörk"];
    const { text, client, box } = await serveWith((box) => names.map((name) => rootAt(box, name)));
    box.shell("git init -q '../my wörk'");
    expect(await text("filtered_shell", { command: "pwd" })).toBe(`${box.root}/my wörk\n[exit code 0]`);
    expect(await text("filtered_read", { path: "a.txt" })).toBe("1: needle");
    expect(await text("filtered_grep", { pattern: "needle" })).toBe("1 match in 1 file\na.txt\n1:needle");
    expect(await text("smart_git", { operation: "status" })).toContain("?? a.txt");
    names = ["other"];
    await client.sendRootsListChanged();
    expect(await text("filtered_read", { path: "a.txt" })).toBe("1: other");
  });

  it.each([
    ["it lies within one", (box) => [rootAt(box, "other"), rootAt(box, ".")]],
    ["there are none", () => []],
    ["the client fails to list them", () => JSON.parse("{")],
  ])("leave the server's own folder where %s", async (_, listRoots) => {
    const { text, box } = await serveWith(listRoots);
    expect(await text("filtered_shell", { command: "pwd" })).toBe(`${box.project}\n[exit code 0]`);
  });
});

it("counts the cap as no saving, and a re-run once", async () => {
  const { text, box } = await serve({ "long.txt": "a line of a file\n".repeat(50_000) });
  await text("filtered_read", { path: "long.txt" });
  await text("filtered_shell", { command: "cat long.txt" });
  await text("filtered_shell", { command: "yes 'waiting for the database' | head -n 40000" });
  await text("filtered_shell", { command: "TOF_DISABLE=1 yes 'waiting for the database' | head -n 40000" });
  const whole = { bytesIn: 200_000, bytesOut: 200_000 };
  expect(box.metrics()).toMatchObject([
    { tool: "filtered_read", ...whole },
    { tool: "filtered_shell", outcome: "untouched", ...whole },
    { tool: "filtered_shell", outcome: "replaced", bytesIn: 200_000 },
    { tool: "filtered_shell", outcome: "rerun", ...whole },
  ]);
});

it("obeys a setting that the command itself changed", async () => {
  const { text } = await serve();
  const answer = await text("filtered_shell", { command: `echo '{"mode":"off"}' > .tof.json; ${NOISE}` });
  expect(answer.match(/waiting/g)).toHaveLength(300);
});

it("takes token-filter-mcp's limits on bytes, hits and frames", async () => {
  const { text, recover } = await serve({
    ".token-filter.json": { defaults: { max_output_bytes: 5000, grep_max_results: 2, test_max_stack_frames: 2 } },
    "hits.txt": "hit 1\nhit 2\nhit 3\n",
  });
  const answer = await text("filtered_shell", { command: "seq 9000", filter_level: "passthrough" });
  expect(answer.length).toBeLessThanOrEqual(5000);
  expect(await recover(answer)).toMatch(/^1\n[\d\n]{4000,4800}\[tof: for the rest/);
  expect(await text("filtered_grep", { pattern: "^hit", include: "*.txt" })).toContain("[tof: 1 more not shown]");
  const trace =
    "TypeError: deep\n    at a (a.js:1:1)\n    at b (b.js:1:1)\n    at c (c.js:1:1)\n    at d (d.js:1:1)\n    at e (e.js:1:1)";
  const run = `  0 passing (1ms)\n  1 failing\n\n  1) deep:\n     ${trace}`;
  expect(await text("smart_test", { command: `echo '${run}'; exit 1` })).toMatch(/at c .*\n +\[tof: 2 more frames\]\n/);
});

it("searches from an installed copy, with no rg on PATH", async () => {
  const box = sandbox();
  const { settings } = installTof(box, adapters.find(({ capability }) => capability === "manual").name);
  box.write(join(box.project, "a.txt"), "one needle\n");
  const { command, args } = JSON.parse(box.read(settings[0].path)).mcpServers.tof;
  const { text, client } = await connect(box, { PATH: join(box.root, "bin") }, [command, ...args.slice(0, -1)]);
  onTestFinished(() => client.close());
  expect(await text("filtered_grep", { pattern: "one needle" })).toContain("a.txt\n1:one needle");
});
