import { indentOf } from "../../model/text.ts";
import type { TestFailure } from "./report.ts";

const LOCATION =
  /(?:^|[\s('"])(?:file:\/\/)?((?:[A-Z]:)?[\w@./\\-]{1,300}\.\w{1,6})(?::(?:line )?|", line | (?=\d+:\d))(\d+)/;
export const DEPENDENCY =
  /\bat (?:java\.base\/|org\.junit\.)|node_modules|site-packages|\/rustc\/|\/lib\/python|\/gems\/[\w-]{1,80}-\d|\/vendor\/|\/go[^/]{0,20}\/src\/(?:testing|runtime)\/\S+\.go:/;
/** A line of a diff or code frame, whose own text may look like a place or a message. */
const QUOTED = /^\s*(?:[-+] |(?:> *)?\d+ ?\|)/;

/** In order of trust. Group 1 is the message. */
const MESSAGES = [
  /^E {3}\s*(\S.*)/, // pytest
  /^(panic: .*)/,
  /^thread '[^']{1,300}' panicked at '(.*)/,
  /^\s*error: '(.*)'$/, // TAP's YAML
  /^\s*((?:\S.{0,200})?(?:Error|Exception|error)\b[^:]{0,40}: (?![|>]-?$).*|(?:expect\(|assert|Cannot ).*)/,
  /^\s+\w+_test\.go:\d+: (.*)/,
  /^\s*(Expected \S.*, but .*|[\w.]+(?:Error|Exception) at \S+)/, // Pester, Gradle
  /^\s*(Failed asserting .*|Assert\.\w+\(\) Failure.*)/, // PHPUnit, xUnit
];

export const EXPECTED = /^\s*(?:[Ee]xpected(?: \w+)?|right): +(\S.*)$/;
export const RECEIVED = /^\s*(?:[Rr]eceived(?: \w+)?|[Aa]ctual|But was|got|left): +(\S.*)$/;

/** Before 1.73, Rust put each value in backticks, and the rest of the panic after the second. */
const OLD_RUST_VALUE = /^`(.{0,500}?)`(?:$|', \S{1,300}$|: .*)/;

/** Messages that hold both values. */
const COMPARISONS = [
  /^(?:AssertionError: )?assert (?<received>.+) == (?<expected>.+)$/,
  /^AssertionError: expected (?<received>.+) to (?:be|(?:deeply |strictly )?equal) (?!(?:greater|less|close|null|undefined|defined|truthy|falsy|an?|above|below|at|called|one)\b)(?<expected>.+?)(?: \/\/ .*)?$/,
  /^AssertionError: (?<received>\S+) != (?<expected>\S+)$/,
  /expected: ?<(?<expected>.*)> but was: ?<(?<received>.*)>$/,
  /(?:= |\bgot:? )(?<received>.+?)[,;] want:? (?<expected>.+)$/,
  /^Failed asserting that (?<received>.+) (?:is identical to|matches expected) (?<expected>.+)\.$/,
  /^Expected (?<expected>.+), but got (?<received>.+)\.$/,
];

/** A longer line is data, and too costly to match. */
export const MAX_LINE_LENGTH = 500;

type Values = Pick<TestFailure, "expected" | "received">;

/** Picks out of a failure's text what most runners say in the same way. */
export function describeFailure(name: string, details: string[]): TestFailure {
  const own = details.filter((line) => !QUOTED.test(line) && line.length <= MAX_LINE_LENGTH);
  const location = firstMatch(
    LOCATION,
    own.filter((line) => !DEPENDENCY.test(line)),
  );
  const message = messageIn(own);
  return {
    name,
    location: location && `${location[1]}:${location[2]}`,
    message,
    ...(labelledValues(own) ?? comparedIn(message ?? "") ?? diffedValues(details)),
    details,
  };
}

function firstMatch(pattern: RegExp, lines: readonly string[]): RegExpExecArray | undefined {
  const line = lines.find((text) => pattern.test(text));
  return line === undefined ? undefined : (pattern.exec(line) ?? undefined);
}

function messageIn(lines: readonly string[]): string | undefined {
  const block = lines.findIndex((line) => /^\s*error: [|>]-?$/.test(line));
  if (block >= 0) return lines[block + 1]?.trim();
  return MESSAGES.map((pattern) => firstMatch(pattern, lines)?.[1]?.trim()).find(Boolean);
}

function labelledValues(lines: readonly string[]): Values | undefined {
  const [expected, received] = [EXPECTED, RECEIVED].map((label) =>
    firstMatch(label, lines)?.[1]?.replace(/,$/, "").replace(OLD_RUST_VALUE, "$1"),
  );
  // A value that opens a block is not on this line.
  return [expected, received].some((value) => value === undefined || /^(?:[|>]-?|[[{])$/.test(value))
    ? undefined
    : { expected, received };
}

/** Not where the runner has shortened a value: two that differ would look the same. */
function comparedIn(message: string): Values | undefined {
  if (/…|\.\.\./.test(message)) return undefined;
  const values = COMPARISONS.map((pattern) => pattern.exec(message)?.groups).find(Boolean);
  return values && { expected: values.expected, received: values.received };
}

const LEGEND = /^\s*([-+]) [Ee]xpected\b/;

/** A diff of one line against one line is the two values. A larger one is read in the details. */
function diffedValues(details: readonly string[]): Values | undefined {
  const legend = details.findIndex((line) => LEGEND.test(line));
  const gap = details.findIndex((line, at) => at > legend && indentOf(line) < 0);
  const [first = "", second = "", after = ""] = details.slice(gap + 1, gap + 4).map((line) => line.trim());
  if (legend < 0 || gap < 0 || after !== "" || !/^(?:-\+|\+-)$/.test(first.charAt(0) + second.charAt(0)))
    return undefined;
  const sign = LEGEND.exec(details[legend] as string)?.[1] as string;
  const [expected, received] = first.startsWith(sign) ? [first, second] : [second, first];
  return { expected: expected.slice(1).trim(), received: received.slice(1).trim() };
}
