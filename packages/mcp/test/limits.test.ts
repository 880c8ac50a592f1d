import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { serve } from "./serve.ts";

const SMALL_HEAP = () => ({ NODE_OPTIONS: "--max-old-space-size=128" });

async function expectToGoOn({ text }) {
  expect(await text("filtered_shell", { command: "echo next" })).toBe("next\n[exit code 0]");
}

it("stops a search at its limit, and says so", async () => {
  const server = await serve({ a: "x\n".repeat(4_000_000), b: `${"x".repeat(30_000_000)}y` }, SMALL_HEAP);
  expect(await server.text("filtered_grep", { pattern: "x", path: "a" })).toMatch(
    /^100000 matches in 1 file, at least\n.*\[stopped: a search reads at most 100000 lines/s,
  );
  expect(await server.text("filtered_grep", { pattern: "y$", path: "b" })).toMatch(/^1 match in 1 file\nb\n1:x{300}\[/);
  await expectToGoOn(server);
});

it("does not hang on a glob that would backtrack", async () => {
  const { text } = await serve({ ["a".repeat(60)]: "x" });
  expect(await text("filtered_grep", { pattern: "x", glob: `${"*a".repeat(12)}*b` })).toMatch(/^No matches/);
});

it("reads 8 MB of short lines in parts, in every mode", async () => {
  const server = await serve({ "a.js": `${"x\n".repeat(4_000_000)}needle\n` }, SMALL_HEAP);
  const read = (input) => server.text("filtered_read", { path: "a.js", ...input });
  for (const input of [{}, { mode: "signatures" }, { focus: "x" }])
    expect(await read(input)).toMatch(/at most 100000 lines; for the rest, call again with start_line 100001\]/);
  expect(await read({ focus: "needle" })).toContain("4000001: needle");
  expect(await read({ start_line: 4_000_001 })).toMatch(/\n4000001: needle$/);
  await expectToGoOn(server);
});

it("answers 8 MB of short lines from a command", async () => {
  const server = await serve({}, SMALL_HEAP);
  for (const tool of ["filtered_shell", "smart_test"])
    expect((await server.text(tool, { command: "seq 1100000" })).length).toBeLessThanOrEqual(200_000);
});

it("refuses a request or a command over its limit, by name, and serves the next", async () => {
  const server = await serve({}, SMALL_HEAP);
  const echo = (length) => server.call("filtered_shell", { command: `: ${"x".repeat(length)}; echo ran` });
  await expect(echo(11_000_000)).rejects.toThrow(/the request has 110\d+ bytes, and the limit is 1048576/);
  expect(await echo(200_000)).toEqual({ isError: true, text: expect.stringMatching(/the limit is 128000/) });
  expect((await echo(120_000)).text).toBe("ran\n[exit code 0]");
  await expectToGoOn(server);
});

it("answers a refused request by an id at its start, and one that is deeply nested", () => {
  const call = (id, extra) =>
    `{"jsonrpc":"2.0","id":${id},"method":"tools/call","params":{"name":"metrics_summary","arguments":{"id":9,"extra":${extra}}}}\r\n`;
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  const { stdout } = sandbox().tof(["mcp"], {
    input: call('"a"', nested(9e6)) + call(2, nested(4e5)),
    env: SMALL_HEAP(),
  });
  expect(stdout.trim().split("\n").map(JSON.parse)).toMatchObject([
    { id: "a", error: { message: expect.stringContaining("the limit is") } },
    { id: 2, result: { isError: false } },
  ]);
});

it("refuses the call that is one too many at once", async () => {
  const { call } = await serve({}, SMALL_HEAP);
  const calls = Array.from({ length: 129 }, () => call("filtered_shell", { command: "exec sleep 300" }));
  await expect(Promise.race(calls)).rejects.toThrow(/the limit is 128 calls at once/);
});

it("pages a recovery of one long line, or of millions of short ones", async () => {
  const server = await serve({ long: "0123456789".repeat(800_000), short: `${"\n".repeat(8e6)}end` }, SMALL_HEAP);
  const long = await server.text("filtered_shell", { command: "cat long" });
  const page = await server.recover(long);
  expect(page.length).toBeLessThan(46_000);
  const next = await server.recover(long, { lines: /call again with lines (\S+)\]$/.exec(page)[1] });
  expect(`${page.split("\n")[0]}${next.split("\n")[0]}`).toBe("0123456789".repeat(9000));
  const short = await server.text("filtered_shell", { command: "cat short" });
  expect(await server.recover(short, { lines: "8000001-" })).toBe("end");
  expect(await server.recover(short, { grep: "END", ignoreCase: true, context: 1 })).toBe("8000000-\n8000001:end\n");
  expect(await server.recover(short, { grep: "end", context: 9e6 })).toMatch(/call again with lines 1991-\]$/);
});
