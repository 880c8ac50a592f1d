/** What every adapter's hook must do, on the payloads that its runtime really sent. */
import { hasHook } from "@tof/adapter-kit";
import { answerPayload } from "@tof/adapter-kit/hook";
import { createHost } from "@tof/pipeline";
import { loadNative, nativeNames } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { describe, expect, it } from "vitest";
import { loadAdapters } from "../src/adapters.ts";

/** A plugin puts the text in its place itself, so it has no `encode`. */
async function hookOf({ name, launcher }) {
  const hook = Object.values(await import(`../../adapter-${name}/src/hook.ts`)).find((value) => value.decode);
  return launcher ? hook : { ...hook, encode: (text) => ({ text }) };
}

const active = await Promise.all(
  (await loadAdapters()).adapters.filter(hasHook).map(async (adapter) => ({
    ...adapter,
    hook: await hookOf(adapter),
    payloads: nativeNames(adapter.name).map((name) => ({ name, ...loadNative(adapter.name, name) })),
  })),
);

const isObject = (value) => typeof value === "object" && value !== null;
const pathsIn = (value) =>
  isObject(value)
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
    : [];
const changed = (value, [key, ...rest], to) =>
  Object.assign(structuredClone(value), { [key]: rest.length > 0 ? changed(value[key], rest, to) : to });
const withNewFields = (value) =>
  JSON.parse(JSON.stringify(value), (_, member) =>
    isObject(member) && !Array.isArray(member) ? { ...member, novel: 1 } : member,
  );

const OVERREACH = /decision|permission|continue|reason|additionalContext|updatedInput|modifiedArgs|tailToolCall/i;

describe.each(active)("$name", ({ name, hook, payloads, capability, probe }) => {
  const runs = payloads.filter((fixture) => /(?:test|failing)-run$/.test(fixture.name));
  function hostWith(overrides = {}) {
    const box = sandbox();
    box.write(".config/tof/config.json", { mode: "safe" });
    return { box, host: { ...createHost(box.env), ...overrides } };
  }

  it("does to a captured test run what it declares, whatever fields are added", () => {
    const { box, host } = hostWith();
    expect(runs).not.toEqual([]);
    for (const payload of runs.flatMap(({ payload }) => [payload, withNewFields(payload)])) {
      const answer = JSON.stringify(answerPayload(hook, payload, host)) ?? "";
      expect(answer.includes("[tof: passing tests")).toBe(capability === "native-replace");
      expect(box.metrics().at(-1)).toMatchObject({
        runtime: name,
        outcome: capability === "native-replace" ? "replaced" : "observed",
      });
    }
  });

  it("measures against text that the model really read", () => {
    const { host } = hostWith();
    // In code mode the model reads what its script made of the result, and an observer is not told what a cut left.
    const measured = payloads
      .map((fixture) => ({ ...fixture, ...hook.decode(fixture.payload, host) }))
      .filter(({ name, result }) => result && !result.interrupted && name !== "code-mode")
      .filter(({ cut }) => !cut || capability === "native-replace");
    expect(measured.map(({ name }) => name)).toEqual(expect.arrayContaining(runs.map(({ name }) => name)));
    for (const { name, result, cut, modelRead } of measured) {
      const text = (cut?.wouldRead ?? result.stdout).trim();
      // A runtime may send its results as JSON, and put a note of its own in the place of their middle.
      const isIn = (part) => modelRead.includes(part) || modelRead.includes(JSON.stringify(part).slice(1, -1));
      const isWithoutMiddle = cut && isIn(text.slice(0, text.length * 0.49)) && isIn(text.slice(text.length * 0.51));
      expect(isIn(text) || isWithoutMiddle, name).toBe(true);
    }
  });

  it("with any field missing or retyped, gives no answer or the same one, and never oversteps", () => {
    const { host } = hostWith();
    const shownFor = (payload) => {
      const answer = answerPayload(hook, payload, host);
      expect(pathsIn(answer).filter((path) => OVERREACH.test(path.at(-1)))).toEqual([]);
      return /"[^"]*\[tof: passing(?:[^"\\]|\\.)*"/.exec(JSON.stringify(answer) ?? "")?.[0].replace(/\d{15}/, "");
    };
    for (const { payload } of payloads) shownFor(payload);
    for (const { payload } of runs) {
      const expected = shownFor(payload);
      expect(expected !== undefined).toBe(capability === "native-replace");
      for (const path of pathsIn(payload))
        for (const value of [undefined, null, 7, [], {}])
          expect([undefined, expected], `${path} = ${JSON.stringify(value)}`).toContain(
            shownFor(changed(payload, path, value)),
          );
    }
  });

  it("leaves other runtimes' results alone", () => {
    const { host } = hostWith();
    // A fork sends the same payloads, but loads its plugins from folders of its own.
    const isFork = (other) => other.probe === probe;
    const foreign = active.filter((other) => !isFork(other)).flatMap((other) => other.payloads);
    for (const { payload } of foreign) expect(hook.decode(payload, host)?.result).toBeUndefined();
  });

  it("gives a hanging profile up", () => {
    const claim = () => {
      for (;;);
    };
    const { box, host } = hostWith({ profiles: [{ name: "hangs", version: 1, level: "normal", claim }] });
    expect(answerPayload(hook, runs[0].payload, host)).toBeUndefined();
    expect(box.metrics()).toMatchObject([{ outcome: "untouched", reason: "timeout" }]);
  });
});
