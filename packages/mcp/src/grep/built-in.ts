import { lstatSync, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { bestEffort, messageOf, readRegularFile, withDeadline } from "@tof/pipeline";
import picomatch from "picomatch";
import { run } from "../process/run.ts";
import { decode, linesOf } from "../read/text-file.ts";
import type { Call } from "../tool.ts";
import type { Found, FoundLine, Search } from "./search.ts";

const MAX_FILE_BYTES = 64 * 1024 * 1024;
const MAX_LINES = 100_000;
const FILE_DEADLINE_MS = 5000;
const UNSEARCHED = /(?:^|[\\/])(?:\.[^\\/]|node_modules[\\/])/;

/** For a machine without ripgrep. Like it, this passes over hidden, ignored and binary files, and links. */
export async function searchBuiltIn(call: Call, { pattern, path, glob, contextLines }: Search): Promise<Found> {
  const expression = compile(pattern);
  const files = statSync(path).isDirectory()
    ? (await filesIn(call, path)).filter(matcherOf(glob)).map((file) => join(path, file))
    : [path];
  const lines: FoundLine[] = [];
  let unread = 0;
  for (const file of files) {
    await setImmediate();
    call.signal.throwIfAborted();
    if (file !== path && !lstatSync(file, { throwIfNoEntry: false })?.isFile()) continue;
    const bytes = bestEffort(() => readRegularFile(file, MAX_FILE_BYTES));
    if (!bytes) unread++;
    const text = bytes ? decode(bytes).text : "";
    if (text.includes("\0")) continue;
    const found = withDeadline(FILE_DEADLINE_MS, () => searchLines(file, linesOf(text), expression, contextLines));
    if (!found) throw new Error(`The pattern takes too long on ${file}. Simplify it.`);
    for (const line of found) lines.push(line);
    if (lines.length > MAX_LINES) return { lines, caveat: `[stopped: more than ${MAX_LINES} lines were found]` };
  }
  return { lines, caveat: unread > 0 ? `[tof: ${unread} files were unreadable or too large]` : undefined };
}

function compile(pattern: string): RegExp {
  try {
    return pattern.startsWith("(?i)") ? new RegExp(pattern.slice("(?i)".length), "i") : new RegExp(pattern);
  } catch (error) {
    throw new Error(`pattern: ${messageOf(error)}`);
  }
}

/** A glob without a slash is about the file's name, at any depth. */
function matcherOf(glob: string | undefined): (file: string) => boolean {
  if (!glob) return () => true;
  const matches = picomatch(glob);
  return (file) => matches(glob.includes("/") ? file : basename(file));
}

async function filesIn(call: Call, folder: string): Promise<string[]> {
  const args = ["-c", "core.fsmonitor=false", "ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const listed = await run(call, { program: "git", args, cwd: folder }).catch(() => undefined);
  const files = listed?.exitCode === 0 && listed.stdout !== "" ? listed.stdout.split("\0") : walk(folder, "");
  return [...new Set(files)].filter((file) => file !== "" && !UNSEARCHED.test(file));
}

const walk = (root: string, folder: string): string[] =>
  (bestEffort(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? []).flatMap((entry) => {
    const path = join(folder, entry.name);
    return !entry.isDirectory() ? path : UNSEARCHED.test(`${entry.name}/`) ? [] : walk(root, path);
  });

function searchLines(file: string, lines: readonly string[], expression: RegExp, contextLines: number): FoundLine[] {
  const hits = lines.map((line) => expression.test(line));
  const isShown = new Uint8Array(lines.length);
  for (const [at, isHit] of hits.entries())
    if (isHit) isShown.fill(1, Math.max(0, at - contextLines), at + contextLines + 1);
  return lines.flatMap((text, at) => (isShown[at] ? { file, number: at + 1, text, isHit: hits[at] === true } : []));
}
