import { join } from "node:path";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { resolvePaths } from "./paths.ts";

it("uses Windows' folders there, unless XDG names others or an earlier tof has used the usual ones", () => {
  const box = sandbox();
  const env = { HOME: "/other", USERPROFILE: box.home, APPDATA: box.path("roaming"), LOCALAPPDATA: box.path("local") };
  expect(resolvePaths(env, "win32")).toMatchObject({
    home: box.home,
    configFile: box.path("roaming/tof/config.json"),
    dataDir: box.path("local/tof"),
    stateDir: box.path("local/tof"),
  });
  expect(resolvePaths({ ...env, XDG_STATE_HOME: box.temp }, "win32").stateDir).toBe(join(box.temp, "tof"));
  const earlier = box.write(".config/tof/config.json", {});
  expect(resolvePaths(env, "win32").configFile).toBe(earlier);
});
