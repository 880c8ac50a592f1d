import { delimiter } from "node:path";
import { createHost, PROBE_VARIABLE } from "@tof/pipeline";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it, onTestFinished, vi } from "vitest";
import { isFirstToSee } from "./first-to-see.ts";
import { InProcess, recoveryVariables } from "./in-process.ts";

const NOISE = "waiting for the database\n".repeat(100);
const STORE = ".local/state/tof/recovery";
const text = (value) => ({ type: "text", text: value });
const handleIn = ({ content }) => /\d{15}/.exec(content[0].text)[0];

function setUp({ config = {}, env = {} } = {}) {
  const box = sandbox();
  box.write(".config/tof/config.json", { mode: "safe", ...config });
  const tof = new InProcess({}, createHost({ ...box.env, ...env }));
  const decode = ({ content, ...more }, _, at) => {
    if (content[at].isBroken) throw new Error("an unknown shape");
    const result = { command: "./wait", stdout: content[at].text, exitCode: 0 };
    const call = { runtime: "agent", session: "s", cwd: box.project, recoverCommand: "tof-recover", result, ...more };
    return content[at].type === "text" ? call : undefined;
  };
  return { box, tof, answer: (content, more) => tof.answer({ decode }, { content, ...more }, content) };
}

it("lets only the first copy of tof in a process have a result", () => {
  const result = {};
  expect([isFirstToSee(result), isFirstToSee(result), isFirstToSee({})]).toEqual([true, false, true]);
  // A second copy has its own module, and finds the same set by name.
  expect(globalThis[Symbol.for("tof.seen-results")].has(result)).toBe(true);
});

it("replaces a block's text, and keeps its other fields and the blocks that it cannot read", () => {
  const others = [{ type: "image" }, { isBroken: true }, text("short")];
  const { content } = setUp().answer([{ ...text(NOISE), audience: "model" }, ...others]);
  expect(content).toEqual([{ ...text(expect.stringContaining("×100")), audience: "model" }, ...others]);
});

it("gives no content where nothing changes, or the result is not a list of blocks", () => {
  const { answer } = setUp();
  for (const content of [[text("short")], NOISE, undefined]) expect(answer(content).content).toBeUndefined();
});

it("hands a warning on, also beside a replacement", () => {
  for (const content of [[text("short")], [text("short"), text(NOISE)]])
    expect(setUp({ config: { levle: "strict" } }).answer(content).warning).toContain("levle");
});

it("tells the doctor what became of its sample, and nothing of a block that is not the tool's", () => {
  const report = sandbox().path("report.json");
  const { box, answer } = setUp({ env: { [PROBE_VARIABLE]: report } });
  answer([{ type: "image" }, text(NOISE)]);
  expect(JSON.parse(box.read(report))).toMatchObject({ kind: "replaced" });
});

it("adds its folder to PATH once, and makes no PATH where there is none", () => {
  const { box, tof } = setUp();
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("PATH", "/bin");
  tof.offerRecoverCommand();
  tof.offerRecoverCommand();
  expect(process.env.PATH).toBe(`/bin${delimiter}${box.path(".local/share/tof/bin")}`);
  vi.stubEnv("PATH", undefined);
  tof.offerRecoverCommand();
  expect(process.env.PATH).toBeUndefined();
});

it("recovers in pages of the runtime's size, and not at all beside another plugin", () => {
  const { box, tof, answer } = setUp();
  const handle = handleIn(answer([text(NOISE)]));
  const recover = (isAlone, page) => tof.recover(box.project, { handle }, recoveryVariables("agent", isAlone), page);
  expect(recover(true)).toBe(NOISE);
  for (const page of [{ lines: 2 }, { bytes: 60 }]) expect(recover(true, page)).toMatch(/^(?:waiting.*\n){2}\[tof: /);
  expect(() => recover(false)).toThrow("in the shell");
});

it("keeps a fork's originals alive, and reads its history only once", () => {
  const { box, tof, answer } = setUp();
  const { content } = answer([text(NOISE)], { isInTranscript: true });
  const holders = () => Object.keys(box.files(`${STORE}/lasting-1/conversations`)).length;
  tof.renewOriginals("new", [{ role: "user", parent: null }]);
  tof.renewOriginals("new", [{ content }]);
  const circle = [];
  tof.renewOriginals("odd", Object.assign(circle, [circle]));
  expect(holders()).toBe(1);
  tof.renewOriginals("fork", [{ parent: null, content }]);
  expect(holders()).toBe(2);
});

it("removes each session's originals at the end, also if one session's cannot be removed", () => {
  const { box, tof, answer } = setUp();
  answer([text("short")], { session: null });
  for (const session of ["first", "second"]) answer([text(NOISE)], { session });
  expect(Object.values(box.files(STORE)).join()).toContain("waiting");
  tof.endSessions();
  expect(box.files(STORE)).toEqual({});
});
