import type { RecordedMetrics } from "@tof/pipeline";
import { count } from "../terminal/format.ts";

export const describeDamage = ({ unreadable, skippedFiles }: RecordedMetrics): string[] => [
  ...(unreadable > 0 ? [`${count(unreadable, "line")} of the metrics files could not be read.`] : []),
  ...skippedFiles.map((fileAndCause) => `Skipped ${fileAndCause}.`),
];
