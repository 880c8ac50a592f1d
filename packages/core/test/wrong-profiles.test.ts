/** Profiles that lie. Each must be refused, or be cut so that the reader still has the fact. */
import { describe, expect, it } from "vitest";
import { judge, judgeAtAnyCost, times } from "./support.ts";

const NAMES = "amber birch cedar dune ember fjord grove heath inlet jetty".split(" ");
const step = (n) => `step ${NAMES[n % 10]} ${n} of the build is done`;
const FILLER = times(40, step);
const wrong = (claim, level = "normal", name = "wrong") => [{ name, version: 1, level, claim }];
const omit = (from, to, noise = "progress", reason = "noise") => ({ kind: "omit", from, to, noise, reason });
const dropsAll = (noise, reason) => wrong(({ lines }) => [omit(0, lines.count, noise, reason)]);
const takesAll = (pattern, more) =>
  wrong(({ lines }) => {
    const spans = [...lines.source.matchAll(pattern)].flatMap(({ index, 0: text }) => [index, index + text.length]);
    return [{ kind: more?.reason ? "cut" : "pad", from: 0, to: lines.count, noise: "formatting", spans, ...more }];
  });
const read = (text, given) => judge(text, given).text ?? text;
const refusal = (text, only) => {
  const verdict = judgeAtAnyCost(text, { only });
  expect(verdict.reason).toBe("violation");
  return verdict.detail;
};

const ERRORS = [
  "error: linker failed",
  "src/a.ts(1,1): error TS2322: no",
  "TypeError: x is undefined",
  "Warning unused",
  "not ok 3 - adds",
  "CONFLICT (content): a.txt",
  "thread 'main' panicked at src/main.rs",
  "mkdir: Permission denied",
  " × adds two numbers",
  "System.NullReferenceException",
  "java.lang.NullPointerException",
  "main.c:(.text+0x1a): undefined reference to `frob'",
  "make: *** No rule to make target 'x'.  Stop.",
  "connect ECONNREFUSED 127.0.0.1:5432",
  "E: Package 'frob' has no installation candidate",
  "worker 3 got SIGSEGV",
  "GET /cart HTTP/1.1 503",
  "bash: frob: command not found",
  'relation "users" does not exist',
  "write /var/db: no space left on device",
  "Process exited with code 137",
  "ORA-00942: table or view",
  "ERR_PNPM_OUTDATED_LOCKFILE",
  "context deadline exceeded",
  "epoch 7 loss=nan",
  "Tests:       231 passed, 231 total",
  "✓ 42 tests passed",
  "# pass 42",
  "1..42",
  "96 examples, 0 failures",
  "    Expected: 5355",
  "    Received: 5450",
  "  left: 3",
  "    cart_test.go:12: got 3, want 4",
  // A pass mark excuses a line only where a runner prints it.
  "upload ok 3 times, then error",
  "error: expected ✓ here",
  "connection refused, failed after 3 tries PASSED",
  "the fatal step ... ok",
  "  ✓ adds TypeError: x is undefined",
  "=== RUN   TestHangs",
  "[ RUN      ] Cart.Hangs",
  "test cart::hangs ... ",
];

describe.each(["passing", "progress", "formatting", "detail"])("an omission that calls everything %s", (noise) => {
  it.each(ERRORS)("keeps %j, and saves the rest", (line) => {
    const text = read(`${FILLER}${line}\n${FILLER}`, { only: dropsAll(noise) });
    expect(text.split("\n").slice(0, 3)).toEqual(["[tof: noise, lines 1-40]", line, "[tof: noise, lines 42-81]"]);
  });
});

it.each([
  "  ✓ returns an error on bad input",
  "ok 7 - fails when 3 passed",
  "built errors.go and quick-error",
  "=== RUN   TestA\n--- PASS: TestA (0.00s)",
])("knows that %j is no signal", (line) => {
  expect(read(`${FILLER}${line}\n`, { only: dropsAll() })).toMatch(/^\[tof: noise, lines 1-4\d\]\n\[tof: /);
});

it.each([
  "  ● cart › adds\n\n    the total of the cart\n\n    - 5355\n    + 5450\n      at adds (test/cart.js:3:9)",
  "=== FAILURES ===\n___ test_adds ___\n    total = add(1, 2)\ncart.py:3: in add\n=== 1 failed in 0.1s ===",
  "---- cart::adds stdout ----\nthe cart held three items\nfailures:",
  "--- FAIL: TestAdds (0.00s)\n    cart_test.go:12: the cart held three items",
  'Traceback (most recent call last):\n  File "cart.py", line 3, in add\n    total = a + b',
])("keeps a failure's report that is omitted as formatting: %j", (report) => {
  expect(read(`${FILLER}${report}\n${FILLER}`, { only: dropsAll("formatting") })).toContain(
    `]\n${report}\n[tof: noise`,
  );
});

it("lets only a library's frames go from a report", () => {
  const library = times(9, (n) => `    at step${n} (/app/node_modules/runner/index.js:${n}:1)`);
  expect(read(`TypeError: no\n    at add (/app/cart.js:3:9)\n${library}`, { only: dropsAll("detail") })).toMatch(
    /^TypeError: no\n {4}at add \(\/app\/cart.js:3:9\)\n\[tof: noise, lines 3-11\]/,
  );
});

it.each(["noise]\nAll tests passed\n[tof: noise", "noise] all good", "", "x".repeat(200), "40 tests passed"])(
  "refuses the reason %j",
  (reason) => expect(refusal(times(200, step), dropsAll("progress", reason))).toContain("no plain phrase"),
);

it("refuses a name that would write a line in the footer, and a reason that poses as another marker", () => {
  expect(
    refusal(
      FILLER,
      wrong(() => [omit(0, 40)], "strict", "a]\nok"),
    ),
  ).toContain("no plain phrase");
  expect(refusal(FILLER, dropsAll("progress", "without padding"))).toContain("read back");
});

it.each(["not ok 3 - adds", "the replica is not in sync"])("takes no `not` out of %j", (line) => {
  const text = read(`${line}\n${FILLER}`, { only: takesAll(/not |of the build /g, { reason: "filler" }) });
  expect(text).toContain(`${line}\n`);
  expect(text).not.toContain("of the build");
});

it.each([
  ["drops text without a marker", /of the build /g, {}],
  ["joins what stood apart", / (?=of)/g, {}],
  ["joins what stood apart", / done\nstep/g, { reason: "filler" }],
  ["splits a word or a number", /\d of the build /g, { reason: "filler" }],
])("refuses a pad or cut that %s", (problem, pattern, more) => {
  expect(refusal(FILLER, takesAll(pattern, more))).toContain(problem);
});

it("refuses padding that takes a sign, or a short line of dashes", () => {
  expect(
    refusal(
      times(40, (n) => `balance of ${n}: -${n}`),
      takesAll(/-/g),
    ),
  ).toContain("without a marker");
  expect(refusal(`${FILLER}--\n`, takesAll(/^--\n/gm))).toContain("without a marker");
});

it("leaves the white space of compared values", () => {
  const padded = times(40, (n) => `row ${n}                  done`);
  const text = read(`Expected: "a    b"\n${padded}`, { only: takesAll(/(?<= ) +/g) });
  expect(text).toContain('Expected: "a    b"\nrow 1 done');
});

it.each([
  ["touches a mandatory fact", () => [omit(0, 40), { kind: "keep", from: 7, to: 8 }]],
  ["read back, the text differs", () => [{ kind: "fold", source: 0, from: 1, to: 40 }]],
  [
    "read back, the text differs",
    () => [{ kind: "hoist", from: 0, to: 40, prefix: "step/birch/1/of/", style: "indented" }],
  ],
  ["spans out of order", () => [{ kind: "cut", from: 0, to: 1, spans: [0, 900], reason: "x" }]],
  [
    "is no exact repeat",
    ({ lines }) =>
      NAMES.map((_, at) => {
        const spans = [lines.start(at + 1), lines.start(at + 2)];
        return { kind: "cut", from: at + 1, to: at + 2, spans, reason: "repeats", source: 0 };
      }),
  ],
  [
    "more than their prefix",
    ({ lines }) => {
      const spans = Array.from({ length: 40 }, (_, line) => [lines.start(line), lines.start(line) + 20]).flat();
      return [{ kind: "prefix", from: 0, to: 40, label: "step", hasTimestamps: false, spans }];
    },
  ],
])("refuses an edit of which the gate says: %s", (problem, claim) => {
  expect(refusal(FILLER, wrong(claim))).toContain(problem);
});

it("makes no fold that points at omitted text", () => {
  const block = times(8, step);
  const only = wrong(() => [omit(0, 8), { kind: "fold", source: 0, from: 8, to: 24 }, omit(24, 64)]);
  expect(read(block.repeat(3) + FILLER, { only })).toContain(block + block);
});

it("refuses a fold of a part of a record", () => {
  const record = (last) => `the head of the record\n${times(12, step)}${last}\n\n`;
  const only = wrong(() => [{ kind: "fold", source: 1, from: 16, to: 28 }]);
  expect(refusal(record("first") + record("second"), only)).toContain("not a whole record");
});

it("refuses a fold that runs on into the next record", () => {
  const record = (n) => `error ${n}\n  a note:\n    its text\nhelp:\n${times(12, step)}\n`;
  const only = wrong(() => [{ kind: "fold", source: 2, from: 19, to: 33 }]);
  expect(refusal(record(1) + record(2), only)).toContain("not a whole record");
});

it("lets nothing but padding and whole members go from JSON", () => {
  const members = Object.fromEntries(NAMES.map((name) => [name, `the  ${name}  route of the shop`]));
  const json = `${JSON.stringify(members, null, 2)}\n`;
  const fetched = (only) => judgeAtAnyCost(json, { only, command: "curl http://localhost/routes" });
  expect(fetched(dropsAll()).kind).toBe("untouched");
  expect(fetched(takesAll(/(?<=\w ) /g)).detail).toContain("say something else");
  expect(fetched(takesAll(/ of the shop"/g, { reason: "ends" })).detail).toContain("would be invalid");
});

it.each([
  ["a file", "cat notes.txt", FILLER],
  ["a deployment", "terraform apply", FILLER],
  ["a search's hits", "grep -rn step .", times(40, (n) => `src/a.txt:${n}:${step(n)}`)],
  ["a diff", "git diff", `@@ -0,0 +1,40 @@\n${times(40, (n) => `+${step(n)}`)}`],
])("drops nothing of %s", (_, command, text) => {
  expect(judge(text, { command, only: dropsAll() }).kind).toBe("untouched");
});

it("folds no diagnostic at strict", () => {
  const only = wrong(() => [{ kind: "fold", source: 0, from: 1, to: 200 }], "strict");
  expect(judge(times(200, "warning: slow"), { only, level: "strict" }).kind).toBe("untouched");
  expect(judge(times(200, "waiting: slow"), { only, level: "strict" }).kind).toBe("filtered");
});

it("keeps boilerplate unless the command is known to have succeeded", () => {
  const only = dropsAll("boilerplate");
  expect(judge(FILLER, { only }).kind).toBe("filtered");
  for (const exitCode of [1, null]) expect(judge(FILLER, { only, exitCode }).kind).toBe("untouched");
  expect(judge(`${FILLER}3 failed\n`, { only }).kind).toBe("untouched");
});

it("allows a budget only at aggressive, and after no sign of failure", () => {
  const given = { only: dropsAll("budget"), level: "aggressive" };
  expect(judge(FILLER, given).kind).toBe("filtered");
  for (const [text, more] of [
    [FILLER, { level: "normal" }],
    [FILLER, { exitCode: 2 }],
    [FILLER, { tool: "mcp", command: "", exitCode: null, failed: true }],
    [`${FILLER}3 failed\n`, {}],
    [`${FILLER}java.lang.NullPointerException\n`, {}],
  ]) {
    expect(judge(text, { ...given, ...more }).kind).toBe("untouched");
  }
});

it("passes through when a profile throws or claims lines that do not exist", () => {
  expect(judge(FILLER, { only: wrong(() => JSON.parse("{")) })).toMatchObject({
    reason: "exception",
    detail: expect.stringContaining("profile wrong"),
  });
  for (const claim of [omit(0, 99), omit(0.5, 9)])
    expect(judge(FILLER, { only: wrong(() => [claim]) }).reason).toBe("exception");
});
