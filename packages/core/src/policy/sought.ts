/** The lines that a command picks out of a program's output with `| grep`. They are its answer, however noisy they look. */
import { SEARCHERS } from "./file-readers.ts";
import type { Invocation } from "./programs.ts";

const INVERTS = /^-[a-zA-Z]{0,8}v[a-zA-Z]{0,8}$|^--invert-match$|^-NotMatch$/;
/** `grep -E "PASS|FAIL"` only thins the output down to its verdicts. */
const LOOKS_FOR_TROUBLE = /fail|err|warn|not ok|[✗✘✖✕×]/i;
const ALTERNATIVE = /\\?\|/;
const LITERAL = /[\p{L}\p{N}_✓✔√][\p{L}\p{N}_ -]*/gu;

/** In lower case, the longest plain text of each alternative in the patterns. */
export function soughtWords(invocations: readonly Invocation[]): string[] {
  return invocations.flatMap(({ program, call }) => {
    const picks = SEARCHERS.test(program.name) && call.stdin.startsWith("pipe:");
    // A bare number is the value of `-A` or `-m`.
    const patterns = program.operands.filter((operand) => !/^\d{1,3}$/.test(operand));
    if (!picks || program.args.some((arg) => INVERTS.test(arg)) || LOOKS_FOR_TROUBLE.test(patterns.join())) return [];
    return patterns.flatMap((pattern) => pattern.split(ALTERNATIVE)).flatMap(longestLiteral);
  });
}

function longestLiteral(alternative: string): string[] {
  const literals = alternative.replace(/\\[a-zA-Z]|\[[^[\]]{0,40}\]/g, ".").match(LITERAL) ?? [];
  return literals
    .sort((a, b) => b.length - a.length)
    .slice(0, 1)
    .map((literal) => literal.trim().toLowerCase());
}
