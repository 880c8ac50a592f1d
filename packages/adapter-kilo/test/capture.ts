/** `npm run capture -- kilo`: saves what Kilo hands a plugin, and what the model then reads. */
import { captureProgram } from "@tof/opencode-api/testing";
import { KILO } from "./driver.ts";

await captureProgram(KILO, "");
