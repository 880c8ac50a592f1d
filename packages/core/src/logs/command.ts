import type { CommandFacts, Segment } from "../model/command.ts";
import { type LogKind, logKindOf } from "./names.ts";

/** Whoever picks lines with `sed` or `head` is after just those. */
const PRINTS_LOG = /^(?:cat|tail|type|gc|get-content)$/;

export interface LogCommand {
  /** The command as if the programs that wrote the logs had run in it. */
  command: CommandFacts;
  files: string[];
  kind: LogKind;
}

/** For a command whose every printed file may be a log. */
export function asLogCommand(command: CommandFacts): LogCommand | undefined {
  const readers = command.segments.filter(({ prints }) => prints === "file" || prints === "file-or-words");
  if (readers.length === 0 || !readers.every(printsLogs)) return undefined;
  const files = readers.flatMap(filesOf);
  const segments = command.segments.map((segment) => (readers.includes(segment) ? asWriter(segment) : segment));
  const kind = files.every((file) => logKindOf(file) === "saved-output") ? "saved-output" : "log";
  return { command: { ...command, segments }, files, kind };
}

/** The program that wrote a log is unknown, and may have printed what any tool prints. */
const asWriter = (reader: Segment): Segment => ({
  ...reader,
  programs: [],
  prints: "words",
  files: [],
  runsScripts: true,
});

/** PowerShell's `-Tail 40` is no file. */
const filesOf = ({ files }: Segment): string[] => files.filter((file) => !/^\d+$/.test(file));

function printsLogs(segment: Segment): boolean {
  const files = filesOf(segment);
  return PRINTS_LOG.test(segment.programs.at(-1)?.name ?? "") && files.length > 0 && files.every(logKindOf);
}
