/** Puts what the schema found wrong into words. */
import type { core } from "zod/mini";
import type { ConfigFile } from "./schema.ts";

export type KeyPath = readonly (string | number)[];

const TYPE_NAMES: Record<string, string> = {
  int: "a whole number",
  boolean: "true or false",
  object: "an object",
  record: "an object",
  array: "a list",
  string: "text",
};

const UNITS: Record<string, string> = { array: " entries", string: " characters" };

/** A key with dots; or a rule by its name, since few people count their rules. */
export function subjectOf(keys: KeyPath, file: unknown): string {
  const [group, at, key, pattern] = keys;
  if (group !== "rules" || typeof at !== "number") return `"${keys.join(".")}"`;
  const name: unknown = (file as ConfigFile).rules?.[at]?.name;
  const rule = typeof name === "string" && name ? `rule ${JSON.stringify(name.slice(0, 60))}` : `rule ${at + 1}`;
  if (key === undefined) return rule;
  return typeof pattern === "number" ? `${rule}: pattern ${pattern + 1} of "${key}"` : `${rule}: "${key}"`;
}

export function causeOf(issue: core.$ZodIssue): string {
  switch (issue.code) {
    case "invalid_value":
      return `must be ${issue.values.map((value) => JSON.stringify(value)).join(" or ")}`;
    case "invalid_type":
      return `must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}`;
    case "too_small":
      return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}`;
    case "too_big": {
      const unit = UNITS[issue.origin];
      return unit ? `must have at most ${issue.maximum}${unit}` : `must be at most ${issue.maximum}`;
    }
    case "custom":
    case "invalid_format":
      return issue.message;
    default:
      return "is invalid";
  }
}
