/** `verdicts.txt` holds earlier verdicts, a line each, so that a fresh machine too checks only the new patterns. */
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { devDependencies } from "../../package.json";
import type { Pattern } from "./collect.ts";
import { PARAMETERS, type Verdict } from "./judge.ts";

const FILE = join(import.meta.dirname, "verdicts.txt");

/** A verdict holds for one pattern, wherever it stands, under one version of recheck and its parameters. */
export const keyOf = ({ source, flags }: Pattern): string =>
  createHash("sha256")
    .update(JSON.stringify([source, flags, devDependencies.recheck, PARAMETERS]))
    .digest("hex")
    .slice(0, 16);

export function readVerdicts(): Map<string, Verdict> {
  const lines = readFileSync(FILE, "utf8").matchAll(/^(\w{16}) (\w+) ?(.*)$/gm);
  return new Map([...lines].map(([, key = "", kind, cause = ""]) => [key, { kind: kind as Verdict["kind"], cause }]));
}

export function saveVerdicts(verdicts: Map<string, Verdict>): void {
  const lines = [...verdicts].map(([key, { kind, cause }]) => `${key} ${kind} ${cause}`.trimEnd());
  writeFileSync(FILE, `${lines.sort().join("\n")}\n`);
}
