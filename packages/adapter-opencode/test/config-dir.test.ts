import { expectStatusAndDoctorToTell } from "@tof/testkit/situations";
import { installedSandbox } from "@tof/testkit/vitest";
import { it } from "vitest";

it("tells that OPENCODE_CONFIG_DIR has moved the plugins' folder, until tof is installed there", () => {
  const box = installedSandbox("opencode");
  box.env.OPENCODE_CONFIG_DIR = box.path("dotfiles");
  expectStatusAndDoctorToTell(box, { stops: "filtering", says: /dotfiles.plugins.*not installed there/ });
  box.tof(["install", "--runtime", "opencode"]);
  expectStatusAndDoctorToTell(box, { stops: "nothing", says: /also shortened a file read, .* and an MCP answer/ });
});
