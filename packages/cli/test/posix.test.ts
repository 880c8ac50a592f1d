/** The installed scripts under shells and tools that have little beyond POSIX. CI installs them; without one, its test is skipped. */
import * as fs from "node:fs";
import { join } from "node:path";
import { findOnPath } from "@tof/adapter-kit";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { ADAPTER, InstalledHook } from "./installed-hook.ts";

// Characters of several bytes, so that one lies across the end of what the launcher reads ahead.
const NOISE = "待機中待機中待機中 %s \\n 'it' $HOME\n".repeat(3000);
const TOOLS = ["cat", "dd", "rm"];

it.for([
  ["dash", false],
  ["busybox", true],
])("work under %s", async ([name, hasOwnTools], { skip }) => {
  const program = findOnPath(name, process.env) ?? skip();
  const box = sandbox("it's a home");
  const hook = InstalledHook.install(box);
  fs.symlinkSync(program, join(box.temp, "sh"));
  for (const tool of TOOLS) fs.symlinkSync(hasOwnTools ? program : findOnPath(tool, process.env), join(box.temp, tool));
  const sh = (args, input = "", env = {}) => {
    const run = box.run(join(box.temp, "sh"), args, { input, env: { ...env, PATH: box.temp } });
    expect([run.status, run.stderr], args.join(" ")).toEqual([0, ""]);
    return run.stdout;
  };
  const installed = (file) => box.path(`.local/share/tof/${file}`);
  const noisy = await hook.payload("./wait", NOISE);

  expect(sh([hook.path], await hook.payload("./wait", "short"))).toBe("");
  expect(box.metrics()).toEqual([]);
  const [, handle] = /tof-recover (\d{15})/.exec(sh([hook.path], noisy));
  expect(sh([installed("bin/tof-recover"), handle])).toBe(NOISE);

  const { shellFileVariable } = ADAPTER.launcher;
  if (shellFileVariable) {
    const startFile = box.write("start", "");
    sh([hook.path, "session-start"], "{}", { [shellFileVariable]: startFile });
    expect(sh(["-c", '. "$0"; command -v tof-recover', startFile])).toBe(`${installed("bin/tof-recover")}\n`);
  }

  expect(sh([hook.path], noisy, { TOF_DISABLE: "1" })).toBe("");
  sh([installed("tof"), "off"]);
  expect(sh([hook.path], noisy)).toBe("");
});
