import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import { filter } from "../src/index.ts";
import { RECOVER, shown, times } from "./support.ts";

const steps = (count, from = 0) => times(count, (n) => `built module ${from + n} of the shop in ${n % 97} ms`);
const TRACE = 'Traceback (most recent call last):\n  File "/app/build.py", line 7, in link\n    link(x)\nKeyError: 3\n';
const LONG = `${steps(1500)}${TRACE}${steps(1500, 1500)}finished with one module left out\n`;

describe("an output that the runtime would cut", () => {
  const preview = (text) => `Too large. Preview:\n${text.slice(0, 2000)}\n...`;
  const tail = (text) => `Only the end:\n${text.split("\n").slice(-1000).join("\n")}`;
  function cut(stdout, { command = "./build", cutOf = preview, ...options } = {}) {
    const given = { recoverCommand: RECOVER, wouldRead: cutOf(stdout), maxShownBytes: 50_000, ...options };
    const verdict = filter({ command, stdout, exitCode: 0 }, given);
    expect(["violation", "exception"], verdict.detail).not.toContain(verdict.reason);
    return verdict.text;
  }

  it("is shown whole if that fits in 10 kB once it is filtered", () => {
    const text = cut(`${steps(150)}${times(3000, "waiting for the database")}ready\n`);
    expect(text).toContain(`${steps(150)}waiting for the database\n[tof: line above ×3000, lines 151-3150]\nready\n`);
  });

  it("is otherwise shown by its start, its errors and its last lines", () => {
    const text = cut(LONG);
    for (const part of [steps(40), TRACE, "built module 2990 ", "left out\n"]) expect(text).toContain(part);
    expect(text.match(/\[tof: left out for length, no known error among them, lines \d+-\d+\]/g)).toHaveLength(2);
    expect(text).toMatch(/original, in parts: tof-recover \d+ --lines 1-\d+\n$/);
    expect(text.length).toBeLessThan(5000);
  });

  it("shows the one fatal error among thousands of others, and counts those that it leaves out", () => {
    const findings = (from) => times(1500, (n) => `✗ größe ${from + n}.ts:${n}: error: unused variable 'v${n}'`);
    const text = cut(`${findings(0)}FATAL the disk is full\n${findings(1500)}`);
    expect(text).toContain("FATAL the disk is full");
    const counted = [...text.matchAll(/(\d+) of them with errors/g)].reduce((sum, [, count]) => sum + Number(count), 0);
    expect(counted + text.split("unused variable").length - 1).toBe(3000);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(10_000);
  });

  it("clips a long line, and still shows how it ends", () => {
    expect(cut(`starting\n${". ".repeat(30_000)}all done\n`)).toMatch(/more characters, line 2\][. ]+all done/);
  });

  it("clips no JSON", () => {
    const json = JSON.stringify({ rows: Array.from({ length: 300 }, (_, id) => ({ id })) });
    expect(cut(`${steps(3000)}${json}\n${json}\n`)).toContain(`${json}\n`);
  });

  it("stays within a runtime's own smaller limit", () => {
    const errors = times(3000, (n) => `error: job ${n} broke`);
    expect(cut(errors, { maxShownBytes: 8000 }).length).toBeLessThan(8000);
  });

  it("adds the errors that a runtime's long tail lacks, in no more room", () => {
    const stdout = LONG.replace("built module 2020 ", "warning: slow module 2020 ");
    const text = cut(stdout, { cutOf: tail });
    for (const part of [TRACE, "slow module 2020", "built module 2200 ", "left out"]) expect(text).toContain(part);
    expect(text.length).toBeLessThanOrEqual(tail(stdout).length);
  });

  it.each([
    ["a file", { command: "cat build.txt" }, LONG],
    ["source that a script prints", {}, times(3000, (n) => `const value${n} = load(${n});`)],
    ["a list", { command: "git log --oneline" }, times(3000, (n) => `${n}abcdef Mend the error in step ${n}`)],
    ["a deployment", { command: "./deploy.sh" }, LONG],
    ["any output at strict", { settings: { level: "strict" } }, LONG],
    ["any output where the agent cannot recover", { recoverCommand: undefined }, LONG],
    ["an output whose tail lacks no error", { cutOf: tail }, steps(3000)],
  ])("keeps the runtime's cut of %s", (_, options, stdout) => {
    expect(cut(stdout, options)).toBeUndefined();
  });
});

describe("a failure whose middle the runtime has thrown away", () => {
  function withoutMiddle(text, limit = 30_000) {
    const read = Buffer.from(text).toString("utf8", 0, limit).replace("\ufffd", "").trimEnd();
    return `${read.slice(0, 5000)}\n\n... [${read.length - 10_000} characters truncated] ...\n\n${read.slice(-5000)}`;
  }
  const point = (n) => `# Subtest: adds item ${n}\nok ${n} - adds item ${n}\n  ---\n  duration_ms: 0.${n}\n  ...`;
  const tap = (count) => `TAP version 13\n${times(count, point)}not ok ${count + 1} - pays\n1..${count + 1}\n`;
  const failed = (text, more = {}) => shown(text, { exitCode: 1, ...more });

  it("is filtered in both halves, wherever the cuts fall, and is not called the original", () => {
    for (let shift = 0; shift < 80; shift += 7) {
      const text = failed(withoutMiddle(`${"> test".padEnd(6 + shift, "s")}\n${tap(250)}`));
      expect(text).toMatch(/passing tests[\s\S]+characters truncated[\s\S]+passing tests[\s\S]+not ok 251 - pays/);
      expect(text).toMatch(/characters in the middle are missing.+to a file\]\n.+\] unfiltered, but still cut: tof-/);
      expect(text.length).toBeLessThan(900);
    }
  });

  it.each([
    ["a test run", tap(2000)],
    ["lines with nothing to filter", steps(3000)],
    ["characters of several bytes", steps(3000).replaceAll("built", "✓ 構築")],
  ])("says that the end of %s is missing too, and costs no more", (_, output) => {
    const text = failed(withoutMiddle(output));
    expect(text).toContain("most likely the end of the run are missing");
    expect(countTokens(text)).toBeLessThan(countTokens(withoutMiddle(output)));
  });

  it("says so even if every line is an error, and nothing can pay for it", () => {
    const text = withoutMiddle(times(3000, (n) => `error: job ${n} broke`));
    expect(failed(text).startsWith(`${text}\n[tof: the output was too long`)).toBe(true);
  });

  it("knows the true end under a raised limit, and the loss of it beyond that", () => {
    expect(failed(withoutMiddle(tap(1000), 150_000))).not.toContain("end of the run");
    expect(failed(withoutMiddle(tap(4000), 150_000))).toContain("end of the run");
  });

  it("adds nothing to a file's text, or to a true end that it cannot shorten", () => {
    const [file, ended] = [withoutMiddle(steps(3000)), withoutMiddle(steps(500))];
    expect(failed(file, { command: "cat build.txt; false" })).toBe(file);
    expect(failed(ended)).toBe(ended);
  });
});

it.each([
  `...output truncated...\n\nFull output saved to: /tmp/out\n\n${times(200, "waiting")}`,
  `${times(200, "waiting")}\n[Showing lines 801-1000 of 1000. Full output: /tmp/out]`,
])("does not call a runtime's tail the original", (output) => {
  expect(shown(output)).toMatch(/\/tmp\/out[\s\S]+\] unfiltered, but still cut: /);
});
