import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { RECOVER_COMMAND } from "@tof/adapter-kit";
import { type Claim, countLines, type Level, type Plan } from "@tof/core";
import { createHost, hasCode, judge, loadConfig, messageOf, type PassReason } from "@tof/pipeline";
import type { Command } from "commander";
import { commandOption, exitCodeOption, jsonOption, levelOption } from "../options.ts";
import { explain } from "../terminal/explanations.ts";
import { count, size } from "../terminal/format.ts";
import { colours, plain, print, printJson } from "../terminal/print.ts";

interface Options {
  command?: string;
  exitCode?: number;
  level?: Level;
  json?: boolean;
}

interface Row {
  profile: string;
  kind: Claim["kind"];
  firstLine: number;
  lastLine: number;
  what: string;
}

interface Inspection {
  level: Level;
  outcome: "filtered" | "untouched";
  reason?: PassReason;
  detail?: string;
  profiles: string[];
  claims: Row[];
  before: { bytes: number; lines: number };
  after: { bytes: number; lines: number };
}

/** As long as a real one, so that the sizes are right. */
const PLACEHOLDER_HANDLE = "0".repeat(15);

export function addInspect(program: Command): void {
  program
    .command("inspect")
    .description("explain what tof would do to a saved output; stores nothing")
    .argument("<file>", "the output, or - for standard input")
    .addOption(commandOption())
    .addOption(exitCodeOption())
    .addOption(levelOption())
    .addOption(jsonOption())
    .action(async (file: string, options: Options) => {
      const inspection = inspect(await read(file), options);
      if (options.json) printJson(inspection);
      else print(...describe(inspection));
    });
}

async function read(file: string): Promise<Buffer> {
  try {
    return await (file === "-" ? buffer(process.stdin) : readFile(file));
  } catch (error) {
    const cause = hasCode(error, "ENOENT")
      ? "no such file"
      : hasCode(error, "EISDIR")
        ? "it is a folder"
        : messageOf(error);
    throw new Error(`cannot read ${file}: ${cause}`);
  }
}

function inspect(bytes: Buffer, options: Options): Inspection {
  const { config } = loadConfig(createHost(process.env).paths, process.cwd());
  const level = options.level ?? config.level;
  const stdout = bytes.toString();
  const verdict = judge(
    { command: options.command ?? "", stdout, exitCode: options.exitCode ?? null },
    { settings: { ...config, level }, recoverCommand: `${RECOVER_COMMAND} ${PLACEHOLDER_HANDLE}` },
  );
  const before = { bytes: bytes.length, lines: countLines(stdout) };
  const { profiles = [], plan } = "plan" in verdict ? verdict : {};
  return {
    level,
    outcome: verdict.kind,
    ...(verdict.kind === "untouched" && { reason: verdict.reason, detail: verdict.detail }),
    profiles: profiles.map(({ name, version }) => `${name}@${version}`),
    claims: plan ? rowsOf(plan) : [],
    before,
    after:
      verdict.kind === "filtered"
        ? { bytes: Buffer.byteLength(verdict.text), lines: countLines(verdict.text) }
        : before,
  };
}

function whatOf(claim: Claim): string {
  switch (claim.kind) {
    case "omit":
      return claim.reason;
    case "fold":
      return `repeats from line ${claim.source + 1}`;
    case "hoist":
      return `shared prefix ${claim.prefix}`;
    case "prefix":
      return claim.label === "" ? "timestamps" : `shared prefix ${claim.label.trim()}`;
    case "trim":
      return claim.reason ?? "white space";
    default:
      return "protected";
  }
}

/** One row for each run of adjacent claims that are alike. */
function rowsOf({ edits, prefixes, protections }: Plan): Row[] {
  const rows: Row[] = [];
  for (const claim of [...edits, ...prefixes, ...protections].sort((a, b) => a.from - b.from)) {
    const kind = claim.kind === "report" || claim.kind === "quote" ? "keep" : claim.kind;
    const last = rows.at(-1);
    const continues =
      last?.kind === kind &&
      last.what === whatOf(claim) &&
      last.profile === claim.profile.name &&
      last.lastLine === claim.from;
    if (continues) last.lastLine = claim.to;
    else
      rows.push({
        profile: claim.profile.name,
        kind,
        firstLine: claim.from + 1,
        lastLine: claim.to,
        what: whatOf(claim),
      });
  }
  return rows;
}

function describe({ level, reason, detail, profiles, claims, before, after }: Inspection): string[] {
  const row = (lines: string, profile: string, kind: string, what: string): string =>
    `  ${lines.padEnd(13)}${profile.padEnd(18)}${kind.padEnd(7)}${what}`;
  const table = claims.map(({ firstLine, lastLine, profile, kind, what }) =>
    row(firstLine === lastLine ? `${firstLine}` : `${firstLine}-${lastLine}`, profile, kind, plain(what)),
  );
  const saved = Math.round(100 * (1 - after.bytes / before.bytes));
  return [
    `Input:    ${count(before.lines, "line")}, ${size(before.bytes)}, at level ${level}`,
    ...(profiles.length > 0 ? [`Profiles: ${profiles.join(" ")}`] : []),
    ...(table.length > 0 ? ["", colours.dim(row("lines", "profile", "claim", "what")), ...table] : []),
    "",
    ...(reason
      ? [`${colours.yellow("Passes through")}, because ${plain(explain(reason, detail))}.`]
      : [
          `${colours.green("The gate agrees")}: no error or total is dropped, and nothing is invented.`,
          `Output:   ${count(after.lines, "line")}, ${size(after.bytes)} with the footer (${saved}% fewer bytes)`,
        ]),
  ];
}
