import { defineProgress } from "../shapes.ts";

/** Prettier lists every file that it read. Those that it rewrote stay. */
export const cleanFiles = defineProgress({
  name: "clean-files",
  version: 1,
  cues: ["ms (unchanged)"],
  reason: "unchanged files",
  progress: /^\S.* \d+ms \(unchanged\)$/,
});
