import { createReadStream, existsSync } from "node:fs";
import { LEVELS, type Level, RESULT_KINDS, type ToolInput, type ToolResult } from "@tof/core/internal";
import { type Host, hasCode, messageOf, storeOf } from "@tof/pipeline";
import { isHandle } from "@tof/recovery";

/** An output to inspect, with all that is known of how it came about. */
export interface Subject {
  name: string;
  result: ToolResult;
  bytes: number;
  /** For a stored original: how it was filtered at the time. */
  stored?: { runtime: string; level: Level | undefined; profiles: string[] };
}

/** A file wins over a handle of the same name. Looking at an original does not count as a recovery. */
export async function readSubject(source: string, host: Host, maxBytes: number): Promise<Subject> {
  if (isHandle(source) && !existsSync(source)) {
    const entry = storeOf(host).get(source);
    const { command, stdout, stderr, exitCode = null, failed, runtime, level, profiles } = entry;
    const tool = RESULT_KINDS.find((kind) => kind === entry.tool);
    return {
      name: `original ${source}`,
      result: { command, stdout, stderr, exitCode, tool, input: entry.input as ToolInput | undefined, failed },
      bytes: Buffer.byteLength(stdout),
      stored: { runtime, level: LEVELS.find((known) => known === level), profiles: profiles.map(({ name }) => name) },
    };
  }
  const bytes = await read(source, maxBytes);
  return {
    name: source === "-" ? "standard input" : source,
    result: { command: "", stdout: bytes.toString(), exitCode: null },
    bytes: bytes.length,
  };
}

async function read(file: string, maxBytes: number): Promise<Buffer> {
  try {
    const chunks: Buffer[] = [];
    let total = 0;
    for await (const chunk of (file === "-" ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      total += chunk.length;
      if (total > maxBytes)
        throw new Error(`it is larger than maxInputBytes (${maxBytes}), so tof would pass it through unread`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    const absent = /^\d+$/.test(file) ? "no such file, and a handle has 15 digits" : "no such file";
    const cause = hasCode(error, "ENOENT") ? absent : hasCode(error, "EISDIR") ? "it is a folder" : messageOf(error);
    throw new Error(`cannot read ${file === "-" ? "standard input" : file}: ${cause}`);
  }
}
