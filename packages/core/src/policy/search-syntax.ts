/** Search programs read a pattern in different ways. The engine knows one: the extended syntax of ripgrep and `grep -E`. */
import type { Program } from "../model/command.ts";

const FIXED = /^-[a-zA-Z]*[FQ]|^--(?:fixed-strings|literal)$|^-SimpleMatch$/;
const EXTENDED = /^-[a-zA-Z]*[EP]|^--(?:extended|perl)-regexp$/;
const BASIC_BY_DEFAULT = /^(?:z?grep|git)$/;
const SPECIAL = /[\\^$.*+?()[\]{}|]/g;
/** A bracket expression, an escape, or a sign that only the extended syntax gives a meaning. */
const BASIC_PART = /\[\^?\]?(?:\[:\w{1,9}:\]|[^\]]){0,200}\]|\\.|[+?(){}|]/g;

/** The pattern in the extended syntax, or "" if it cannot be put so. */
export function inExtendedSyntax(pattern: string, { name, args }: Program): string {
  if (name === "findstr" || pattern.includes("\n")) return "";
  if (name === "fgrep" || args.some((arg) => FIXED.test(arg))) return pattern.replace(SPECIAL, "\\$&");
  const isBasic = BASIC_BY_DEFAULT.test(name) && !args.some((arg) => EXTENDED.test(arg));
  return isBasic ? pattern.replace(BASIC_PART, extendedPart) : pattern;
}

/** To plain grep, `\|` parts two branches and `|` is a character. */
function extendedPart(part: string): string {
  if (part.length === 1) return `\\${part}`;
  return /^\\[+?(){}|]$/.test(part) ? part.slice(1) : part;
}
