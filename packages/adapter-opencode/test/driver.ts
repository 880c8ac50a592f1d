import { drive } from "@tof/opencode-api/testing";
import { PLATFORM, pinned } from "@tof/testkit";
import pins from "./runtime.json";

export const OPENCODE_1 = drive({
  name: "opencode",
  major: 1,
  version: pins["opencode-ai"],
  program: pinned("opencode", `opencode-${PLATFORM}`, "bin", "opencode"),
});

const OPENCODE_2 = drive({
  name: "opencode",
  major: 2,
  version: pins["@opencode/cli"],
  program: pinned("opencode", "@opencode", `cli-${PLATFORM}`, "bin", "opencode"),
});

export const VERSIONS = [OPENCODE_1, OPENCODE_2];
