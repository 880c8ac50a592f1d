import { existsSync } from "node:fs";
import { sessionKey } from "@tof/recovery";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { offFlagPath, resolvePaths, switchOff, switchOn } from "./index.ts";

it("takes a Windows path in any case for one project, and no other path", () => {
  const paths = resolvePaths(sandbox().env);
  switchOff(paths, undefined, "C:\\Work\\p");
  switchOff(paths, undefined, "/Work/p");
  const isOff = (project) => existsSync(offFlagPath(paths, undefined, project));
  expect(["c:\\Work\\p", "C:\\work\\P", "D:\\Work\\p", "/work/p"].map(isOff)).toEqual([true, true, false, false]);
  switchOn(paths, undefined, [], "c:\\Work\\p");
  expect(isOff("C:\\Work\\p")).toBe(false);
});

it.each(["C:\\Work", "c:\\Work"])("finds a switch that was stored under %s as spelt", (spelt) => {
  const box = sandbox();
  const flag = box.write(`.local/state/tof/off-projects/${sessionKey(spelt)}/off`, "");
  for (const project of ["C:\\Work", "c:\\Work"])
    expect(offFlagPath(resolvePaths(box.env), undefined, project)).toBe(flag);
});
