import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { LEVELS, type Level, type ToolResult } from "@tof/core";
import { type Host, hasCode, messageOf, storeOf } from "@tof/pipeline";
import { isHandle } from "@tof/recovery";

/** An output to inspect, with all that is known of how it came about. */
export interface Subject {
  name: string;
  result: ToolResult;
  bytes: number;
  /** For a stored original: how it was filtered at the time. */
  stored?: { level: Level | undefined; profiles: string[] };
}

/** A file wins over a handle of the same name. Looking at an original does not count as a recovery. */
export async function readSubject(source: string, host: Host): Promise<Subject> {
  if (isHandle(source) && !existsSync(source)) {
    const { command, stdout, stderr, exitCode = null, level, profiles } = storeOf(host).get(source);
    return {
      name: `original ${source}`,
      result: { command, stdout, stderr, exitCode },
      bytes: Buffer.byteLength(stdout),
      stored: { level: LEVELS.find((known) => known === level), profiles: profiles.map(({ name }) => name) },
    };
  }
  const bytes = await read(source);
  return {
    name: source === "-" ? "standard input" : source,
    result: { command: "", stdout: bytes.toString(), exitCode: null },
    bytes: bytes.length,
  };
}

async function read(file: string): Promise<Buffer> {
  try {
    return await (file === "-" ? buffer(process.stdin) : readFile(file));
  } catch (error) {
    const absent = /^\d+$/.test(file) ? "no such file, and a handle has 15 digits" : "no such file";
    const cause = hasCode(error, "ENOENT") ? absent : hasCode(error, "EISDIR") ? "it is a folder" : messageOf(error);
    throw new Error(`cannot read ${file}: ${cause}`);
  }
}
