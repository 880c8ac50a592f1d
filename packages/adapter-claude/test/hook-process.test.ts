import * as fs from "node:fs";
import { join } from "node:path";
import { footerCommand, loadNative, ROOT } from "@tof/testkit";
import { installTof } from "@tof/testkit/install";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { bashPayload, fireHook, replacementIn } from "./installed-hook.ts";

const NOISE = "waiting for the dätabase\n".repeat(400);
const SILENT = { status: 0, stdout: "", stderr: "" };
const STATE = ".local/state/tof";

function installed(homeName = undefined) {
  const box = sandbox(homeName);
  installTof(box, "claude");
  const noisy = bashPayload(box, "./wait", NOISE);
  return { box, noisy, fire: (payload = noisy, env = {}) => fireHook(box, "PostToolUse", payload, env) };
}

/** Puts a bundle in the hook's place that only says that it was started. */
const spyOnNode = (box) => box.write(".local/share/tof/lib/hook-claude.cjs", 'process.stdout.write("started")');

it("filters a captured run and recovers it, from a home with an awkward name and another environment", () => {
  const { box, fire } = installed('it\'s $HOME & `à` "b"');
  const { payload } = loadNative("claude", "test-run");
  const text = replacementIn(fire(payload, { NODE_OPTIONS: "--require /missing", XDG_STATE_HOME: "/elsewhere" }));
  expect(text).toContain("[tof: passing tests");

  const envFile = box.write("env", "");
  expect(
    fireHook(box, "SessionStart", loadNative("claude", "session-start").payload, { CLAUDE_ENV_FILE: envFile }),
  ).toMatchObject(SILENT);
  const follow = (options = "") => box.shell(`. "$HOME/env"; ${footerCommand(text)} ${options}`);
  expect(follow().stdout).toBe(payload.tool_response.stdout);
  expect(follow("--json").stdout).toBe(`${JSON.stringify(payload.tool_response)}\n`);

  box.tof(["off"]);
  fireHook(box, "SessionEnd", loadNative("claude", "session-end").payload);
  expect(follow()).toMatchObject({ status: 1, stderr: expect.stringMatching(/expired.*Run the same command/) });
});

it("leaves the original for a payload that is malformed, empty, foreign, oversized or binary", () => {
  const { box, noisy, fire } = installed();
  const payloads = [
    "",
    "null",
    JSON.stringify(noisy).slice(0, -9),
    Buffer.from(Array.from({ length: 9000 }, (_, at) => at % 256)),
    { ...noisy, tool_response: undefined, tool_result: { result_type: "success", text_result_for_llm: NOISE } },
    { ...noisy, hook_event_name: "postToolUse" },
    bashPayload(box, "./wait", NOISE.repeat(900)),
    bashPayload(box, "./wait", NOISE.repeat(3500)),
    bashPayload(box, "./wait", `${NOISE}\0`),
  ];
  for (const payload of payloads) expect(fire(payload)).toMatchObject(SILENT);
  expect(replacementIn(fire())).toContain("×400");
});

it.each([
  ["an unwritable store", (box) => box.write(STATE, "a file in the way")],
  [
    "a full store",
    (box) => box.write(".config/tof/config.json", { mode: "safe", recovery: { maxSessionBytes: 1000 } }),
  ],
  ["a link in the store", (box) => box.shell(`mkdir -p ~/${STATE} && ln -s "$PWD" ~/${STATE}/recovery && chmod 700 .`)],
  ["an invalid config", (box) => box.write(".config/tof/config.json", "{")],
  ["an invalid project config", (box) => box.write(join(box.project, ".tof.json"), { level: 3 })],
  ["a missing bundle", (box) => fs.rmSync(box.path(".local/share/tof/lib"), { recursive: true })],
])("leaves the original with %s", (_, breakIt) => {
  const { box, fire } = installed();
  breakIt(box);
  expect(fire()).toMatchObject(SILENT);
  expect(JSON.stringify(box.files(box.project))).not.toContain("waiting");
});

it("leaves the original, and no part of it, when the disk takes no more", () => {
  const { box, noisy } = installed();
  const run = box.shell("trap '' XFSZ; ulimit -f 4; ~/.local/share/tof/hooks/claude", { input: JSON.stringify(noisy) });
  expect(run).toMatchObject(SILENT);
  expect(box.read(`${STATE}/metrics/metrics.jsonl`)).toContain("store-failed");
  expect(box.files(`${STATE}/recovery`)).toEqual({});
});

it("leaves the original when a profile hangs or throws, and warns the user at the third fault", () => {
  const { box, noisy } = installed();
  const run = (fault) =>
    box.run("node", ["--conditions=@tof/source", "--import=tsx", join(import.meta.dirname, "broken-hook.ts"), fault], {
      cwd: ROOT,
      input: JSON.stringify(noisy),
    });
  expect(run("hangs")).toMatchObject(SILENT);
  // A hang is no strike where other tests kept the machine busy.
  if (Object.values(box.files(`${STATE}/breakers`)).join("") === "") expect(run("throws")).toMatchObject(SILENT);
  expect(run("throws")).toMatchObject(SILENT);
  expect(JSON.parse(run("throws").stdout)).toEqual({ systemMessage: expect.stringContaining("stopped filtering") });
  expect(run("throws")).toMatchObject(SILENT);
});

it("starts no Node for a small result, or when off", () => {
  const { box, noisy, fire } = installed();
  spyOnNode(box);
  expect(fire().stdout).toBe("started");
  expect(fire(loadNative("claude", "small").payload)).toMatchObject(SILENT);
  expect(fire(noisy, { TOF_DISABLE: "1" })).toMatchObject(SILENT);
  for (const scope of [[], ["--runtime", "claude"]]) {
    box.tof(["off", ...scope]);
    expect(fire()).toMatchObject(SILENT);
    box.tof(["on"]);
    expect(fire().stdout).toBe("started");
  }
});

it("survives the removal of the Node that installed it", () => {
  const { box, fire } = installed();
  const launcher = ".local/share/tof/hooks/claude";
  box.write(launcher, box.read(launcher).replace(process.execPath, "/gone/node"));
  expect(replacementIn(fire())).toContain("×400");
});

it("filters a saved output whole, and only if that is the output", () => {
  const { box, fire } = installed();
  const saved = (whole, onDisk = whole) =>
    fire(
      bashPayload(box, "./wait", whole.slice(0, 29_000), {
        persistedOutputPath: box.write("saved.txt", onDisk),
        persistedOutputSize: Buffer.byteLength(whole),
      }),
    );
  const whole = `${NOISE.repeat(9)}error: gave up\n`;
  const text = replacementIn(saved(whole));
  expect(text).toContain("error: gave up");
  expect(box.tof(["recover", /\d{15}/.exec(text)[0]]).stdout).toBe(whole);
  expect(replacementIn(saved(whole + Array.from({ length: 600 }, (_, at) => at).join("\n")))).toContain("598\n599\n");
  expect(saved(whole, whole.replaceAll("w", "v"))).toMatchObject(SILENT);
  expect(saved(whole, NOISE)).toMatchObject(SILENT);
});
