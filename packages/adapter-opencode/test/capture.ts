/** `npm run capture -- opencode`: saves what both versions of OpenCode hand a plugin, and what the model then reads. */
import { captureProgram } from "@tof/opencode-api/testing";
import { VERSIONS } from "./driver.ts";

for (const opencode of VERSIONS) await captureProgram(opencode, `v${opencode.major}-`);
