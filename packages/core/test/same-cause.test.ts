import { loadFixtures } from "@tof/testkit";
import { describe, expect, it } from "vitest";
import { findViolation } from "../src/gate/gate.ts";
import { readTestReports } from "../src/index.ts";
import { essentialsByCause } from "../src/internal.ts";
import { render } from "../src/render/render.ts";
import { judge, shown, times } from "./support.ts";

const fixtures = loadFixtures().filter(({ group }) => group === "same-cause");
const outputOf = (runner) => fixtures.find(({ name }) => name === `one-cause-${runner}`).output;
const failed = (output, given = {}) => shown(output, { command: "make test", exitCode: 1, ...given });
const markersIn = (text) => text.match(/^\[tof: same .*/gm) ?? [];

const FRAMES = times(4, (n) => `      at step${n} (src/checkout/steps.js:${n}0:7)`);
const jestFailure = (name, line, frames = FRAMES, message = "TypeError: no cart") =>
  `  ● ${name}\n\n    ${message}\n\n${frames}      at Object.run (src/cart.test.js:${line}:5)\n\n`;
const jestRun = (...reports) =>
  `FAIL src/cart.test.js\n${reports.join("")}Test Suites: 1 failed, 1 total\nTests:       9 failed, 9 total\n`;
const alike = (count) => Array.from({ length: count }, (_, at) => jestFailure(`cart › test ${at + 1}.`, at + 1));

describe.each(fixtures)("$name", ({ output, command, exitCode }) => {
  it("is shortened alike with CRLF and under a task's prefix", () => {
    const markers = markersIn(shown(output, { command, exitCode }));
    expect(markers).not.toEqual([]);
    for (const text of [output.replaceAll("\n", "\r\n"), output.replace(/^(?=.*\n)/gm, "api:test: ")])
      expect(markersIn(shown(text, { command, exitCode }))).toEqual(markers);
  });

  it("can lose its start or its end", () => {
    const lines = output.split("\n");
    for (const at of [0.3, 0.6].map((share) => Math.floor(share * lines.length))) {
      for (const part of [lines.slice(at), lines.slice(0, at)])
        expect(judge(part.join("\n"), { command: `${command} | cut`, exitCode }).detail ?? "").not.toMatch(
          /marker|read back/,
        );
    }
  });
});

describe("a later report", () => {
  it("keeps its name, its error and its place", () => {
    expect(failed(jestRun(...alike(5)))).toContain(
      '  ● cart › test 5.\n\n    TypeError: no cart\n\n[tof: same traceback as "test 1."]\n      at Object.run (src/cart.test.js:5:5)\n',
    );
  });

  it.each([
    ["differs by one character", FRAMES.replace("30:7", "30:8")],
    ["lacks a frame", FRAMES.replace(/.*step4.*\n/, "")],
    ["has a frame more", `${FRAMES}      at retry (src/retry.js:1:1)\n`],
  ])("stays whole if its traceback %s", (_, frames) => {
    const odd = jestFailure("cart › odd", 9, frames);
    expect(failed(jestRun(...alike(5), odd))).toContain(odd);
  });

  it("keeps compared values, even equal ones", () => {
    const diff = `Error: carts differ\n${times(12, (n) => `    + "item number ${n} of the cart",`)}`;
    const reports = [1, 2, 3, 4].map((n) => jestFailure(`test ${n}`, n, FRAMES, diff));
    expect(failed(jestRun(...reports)).split(diff)).toHaveLength(5);
  });

  it("keeps the arguments that differ, in any frame", () => {
    expect(failed(outputOf("pytest"))).toContain(
      "depot = 'south', amount = 3\n\n[tof: same traceback as test_order[north-1]]\ntests/test_stock.py:7: \ndepot = 'south'\nE       KeyError: 'shelf'\n",
    );
  });

  it("names its source in full where a shorter name would fit another test", () => {
    const reports = ["cart › adds", "list › adds", "cart › two", "cart › three"].map((name, at) =>
      jestFailure(name, at),
    );
    expect(new Set(markersIn(failed(jestRun(...reports))))).toEqual(
      new Set(['[tof: same traceback as "cart › adds"]']),
    );
  });

  it("says `above` where the runner prints one test's report again", () => {
    const [report] = alike(1);
    expect(markersIn(failed(jestRun(report, report, report, report)))).toContain(
      '[tof: same traceback as "test 1." above]',
    );
  });

  it("has no traceback in common with a file that fails to import something else", () => {
    const { output } = loadFixtures().find(({ name }) => name === "pytest-collection-error");
    expect(markersIn(failed(output))).toEqual([]);
  });

  it("points at no name that two different failures have", () => {
    const namesake = jestFailure("cart › test 1.", 9, FRAMES.replaceAll("step", "stage"));
    expect(markersIn(failed(jestRun(...alike(5), namesake)))).toEqual([]);
  });

  it.each([
    { profiles: { "same-cause": false } },
    { profiles: { jest: false } },
    { recoverCommand: undefined },
    { command: "cat run.txt" },
  ])("stays whole with %j", (given) => {
    expect(markersIn(failed(jestRun(...alike(5)), given))).toEqual([]);
  });
});

describe("the gate", () => {
  const original = jestRun(...alike(5), jestFailure("cart › odd", 9, FRAMES.replaceAll("step", "stage")));
  const { lines, plan } = judge(original, { exitCode: 1 });
  const protection = { canRecover: true, placeOf: () => "output", mustStay: () => false };
  const violationOf = (change, reword = (text) => text) => {
    const changed = { ...plan, edits: plan.edits.map((edit) => ({ ...edit, ...change(edit) })) };
    const rendered = reword(render(lines, changed, { hasFooter: true }));
    return findViolation({ original, lines, plan: changed, rendered, protection });
  };

  it("accepts the true markers", () => {
    expect(violationOf(() => ({}))).toBeUndefined();
  });

  it.each([
    ["names no report", () => ({ name: "absent" })],
    ["names another failure", () => ({ name: "odd" })],
    ["names a report that does not show the lines itself", () => ({ name: "test 2." })],
    ["fits several reports", () => ({ name: "cart" })],
    ["takes a line of the test's own", ({ to }) => ({ to: to + 1 })],
    ["is missing", ({ from }) => ({ markerLine: from - 1 })],
    ["has words of its own", () => ({ what: ["passing result"] })],
  ])("refuses a marker that %s", (_, change) => {
    expect(violationOf(change)).toMatch(/are not what their marker says/);
  });

  it("refuses a text whose marker is not the plan's", () => {
    expect(
      violationOf(
        () => ({}),
        (text) => text.replace('as "test 1."', "as odd"),
      ),
    ).toMatch(/read back/);
  });
});

describe("a short account of a run", () => {
  it("points at an earlier failure by its number, counted over all runs", () => {
    const runs = [...readTestReports(outputOf("go")), ...readTestReports(outputOf("mocha"))];
    const essentials = essentialsByCause(runs);
    expect(essentials[1]).toEqual(["[tof: same captured output as failure 1]"]);
    expect(essentials[7]).toEqual([
      "[tof: same traceback as failure 7]",
      "      at Context.<anonymous> (mocha/stock.spec.js:9:5)",
    ]);
  });

  it("takes a Go test's failure for its message, and not its log", () => {
    expect(readTestReports(outputOf("go"))[0].failures[1]).toMatchObject({
      location: "stock_test.go:24",
      expected: "990",
      received: "490",
    });
  });

  it("has a failure for each file that Jest cannot load", () => {
    const { failures, remarks } = readTestReports(outputOf("jest-import")).find(({ runner }) => runner === "jest");
    expect(failures).toHaveLength(6);
    expect(failures.map(({ name }) => name)).toContain("Test suite failed to run › jestbroken/orders.test.js");
    expect(remarks).toEqual([]);
  });

  it("places a JUnit assertion in the test", () => {
    expect(readTestReports(outputOf("surefire"))[0].failures[1].location).toBe("StockTest.java:33");
  });
});
