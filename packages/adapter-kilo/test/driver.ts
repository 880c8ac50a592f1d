import { drive } from "@tof/opencode-api/testing";
import { PLATFORM, pinned } from "@tof/testkit";
import pins from "./runtime.json";

export const KILO = drive({
  name: "kilo",
  major: 1,
  version: pins["@kilocode/cli"],
  program: pinned("kilo", "@kilocode", `cli-${PLATFORM}`, "bin", "kilo"),
  env: { KILO_TELEMETRY_LEVEL: "off", KILO_NO_DAEMON: "1" },
  // Kilo adds this on its first start, and each session here writes the settings anew.
  settings: { permission: { bash: "allow" } },
  subagent: "general",
});
