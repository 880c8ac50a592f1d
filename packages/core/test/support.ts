import { stripVTControlCharacters } from "node:util";
import { type FilterOptions, filter, type Settings, type ToolResult, type Verdict } from "../src/index.ts";

export const RECOVER = "tof-recover 123456789012345";

export type Given = Partial<ToolResult> &
  Partial<Settings> &
  Pick<FilterOptions, "recoverCommand" | "wouldRead"> & { only?: FilterOptions["profiles"] };

export function judge(stdout: string, given: Given = {}): Verdict {
  const { command = "./run", exitCode = 0, stderr, interrupted, tool, name, input, failed, numbered, ...rest } = given;
  const { only, recoverCommand, wouldRead, ...settings } = { recoverCommand: RECOVER, ...rest };
  return filter(
    { command, stdout, exitCode, stderr, interrupted, tool, name, input, failed, numbered },
    { recoverCommand, wouldRead, settings, profiles: only },
  );
}

/** The gate judges only a text that is worth showing. Here every text is. */
export const judgeAtAnyCost = (stdout: string, given: Given = {}): Verdict =>
  judge(stdout, { ...given, wouldRead: "word ".repeat(stdout.length + 200) });

/** What the model reads. Throws where the gate had to step in: no built-in profile should make it. */
export function shown(stdout: string, given: Given = {}): string {
  const verdict = judge(stdout, given);
  if (verdict.kind === "filtered") return verdict.text;
  if (verdict.reason === "violation" || verdict.reason === "exception") throw new Error(verdict.detail);
  return stdout;
}

/** `count` lines, each made from its number, counted from 1. */
export const times = (count: number, line: string | ((n: number) => string)): string =>
  Array.from({ length: count }, (_, at) => `${typeof line === "string" ? line : line(at + 1)}\n`).join("");

export const flatten = (text: string): string => stripVTControlCharacters(text).replace(/\s+/g, " ");

/** Whether a fact is there: whole, or in two parts because its folder or file was printed once above it. */
export function shows(text: string, fact: string): boolean {
  const isSplitAt = ({ index }: { index: number }): boolean =>
    text.includes(fact.slice(0, index)) && text.includes(fact.slice(index + 1));
  return text.includes(fact) || [...fact.matchAll(/\/|:(?=\d)/g)].some(isSplitAt);
}
