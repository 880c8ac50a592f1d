import type { Lines } from "../lines/lines.ts";
import type { CommandFacts } from "../model/command.ts";
import type { Region } from "../model/regions.ts";

/** The stretches that are not a program's own words, in order and without overlap. */
export function findRegions(lines: Lines, command: CommandFacts): Region[] {
  return command.hold === "file-contents" ? [{ kind: "contents", from: 0, to: lines.count }] : [];
}
