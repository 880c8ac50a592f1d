import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./locations.ts";

/** One entry of `fixtures/outputs/<group>/cases.json`. */
interface Case {
  name: string;
  command: string;
  exitCode: number | null;
  /** `captured` only if the real program produced it. */
  origin: "captured" | "written";
  /** The program and version, and how the text came to be here. */
  source: string;
  /** What the reader must still see, at `normal`. */
  mustKeep: string[];
  /** File contents, which must not change by a byte. */
  verbatim?: boolean;
}

export interface Fixture extends Case {
  group: string;
  /** Why the group's rules exist. */
  why: string;
  output: string;
  /** Where the expected result is kept. */
  goldenPath: string;
}

export function loadFixtures(): Fixture[] {
  const outputs = join(ROOT, "fixtures", "outputs");
  return readdirSync(outputs).flatMap((group) => {
    const read = (file: string): string => readFileSync(join(outputs, group, file), "utf8");
    const { why, cases } = JSON.parse(read("cases.json")) as { why: string; cases: Case[] };
    return cases.map((entry) => ({
      ...entry,
      group,
      why,
      output: read(`${entry.name}.txt`),
      goldenPath: join(outputs, group, `${entry.name}.golden`),
    }));
  });
}

/** A payload as the real runtime sent it, with what its model then read. */
export function loadNative(runtime: string, name: string): { payload: Record<string, unknown>; modelRead?: string } {
  return JSON.parse(readFileSync(join(ROOT, "fixtures", "native", runtime, `${name}.json`), "utf8"));
}

export const nativeNames = (runtime: string): string[] =>
  readdirSync(join(ROOT, "fixtures", "native", runtime)).flatMap((file) => /^(.*)\.json$/.exec(file)?.[1] ?? []);
