/** For a long run: FUZZ_RUNS=100000 FUZZ_SEED=2 npm test -- packages/adapter-claude/src */
import { createHost } from "@tof/adapter-kit/hook";
import { sandbox } from "@tof/testkit/vitest";
import fc from "fast-check";
import { expect, it } from "vitest";
import { textsOf } from "../module/blocks.ts";
import { readOf, SAMPLES } from "../probe/samples.ts";
import { PROTOCOL_VERSION } from "../protocol.ts";
import { answerRequest } from "./answer.ts";

const RUN = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 200) };

const write = { tool: "Write", input: { file_path: "/a.ts", content: "a\n" }, content: "File created" };
const sample = fc.constantFrom(...Object.values(SAMPLES), readOf("tax", 150), write);
const mostly = (usual, odd) => fc.oneof({ weight: 5, arbitrary: usual }, odd);

const call = sample.chain(({ tool, input, content, isError = false }) => {
  const text = textsOf({ type: "tool_result", content }).join("");
  const oddInput = fc
    .tuple(fc.constantFrom("offset", "limit", ...Object.keys(input)), fc.jsonValue())
    .map(([key, value]) => ({ ...input, [key]: value }));
  return fc.record({
    name: fc.constant(tool),
    args: mostly(fc.constant(input), fc.oneof(oddInput, fc.jsonValue())),
    isError: mostly(fc.constant(isError), fc.boolean()),
    text: mostly(
      fc.constant(text),
      fc.tuple(fc.nat(text.length), fc.string()).map(([at, added]) => text.slice(0, at) + added),
    ),
  });
});

it("answers any call, and keeps its error", { timeout: 0 }, () => {
  const box = sandbox();
  box.write(".config/tof/config.json", { mode: "safe", metrics: { enabled: false } });
  const answer = (request) => answerRequest(request, createHost(box.env));
  const where = { version: PROTOCOL_VERSION, cwd: box.project, transcript: "", hasShell: true, hasRecoverTool: false };
  let [calls, shortened] = [0, 0];
  const property = fc.property(call, ({ text, ...asked }) => {
    const session = `session-${++calls}`;
    const request = { ...where, kind: "result", session, call: asked, texts: [text] };
    const { texts: [shown = text] = [] } = answer({ ...request, filtersFailures: true, isOptedIn: false });
    answer({ ...where, kind: "end", session });

    expect(shown === text || (shown.length < text.length && shown.includes("[tof: "))).toBe(true);
    if (text.includes("error: this line must stay")) expect(shown).toContain("error: this line must stay");
    if (shown !== text) shortened++;
  });
  fc.assert(property, RUN);
  expect(shortened).toBeGreaterThan(0);
});

it("refuses any other request by naming the cause", { timeout: 0 }, () => {
  const host = createHost(sandbox().env);
  const answer = (request) => answerRequest(request, host);
  const kind = fc.constantFrom("result", "recover", "end", "other");
  const property = fc.property(kind, fc.jsonValue(), (kind, value) => {
    expect(() => answer(value)).toThrow("another version of tof");
    expect(() => answer({ version: PROTOCOL_VERSION, kind, cwd: [value] })).toThrow("unknown shape");
  });
  fc.assert(property, RUN);
});
