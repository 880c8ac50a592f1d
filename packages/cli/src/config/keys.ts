import { RULE_PREFIX } from "@tof/core/internal";
import { configFileSchema, configJsonSchema } from "@tof/pipeline";
import { closest, distance } from "fastest-levenshtein";
import { figure } from "../terminal/format.ts";

export type Value = string | number | boolean;

/** As much of JSON Schema as the configuration uses. */
interface Schema {
  type?: string;
  description?: string;
  enum?: string[];
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
}

export interface Key {
  /** With dots, as it is typed. */
  name: string;
  path: string[];
  schema: Schema;
  description: string;
}

/** Stands for a name of the user's choosing, such as a command's. */
export const ANY_NAME = "*";

const ABOUT_THE_FILE = ["$schema", "version"];

function keysBelow(schema: Schema, path: string[], above: string): Key[] {
  const description = schema.description ?? above;
  if (schema.type === "array") return [];
  if (schema.type !== "object") return [{ name: path.join("."), path, schema, description }];
  const { properties, additionalProperties: named } = schema;
  // Beside the built-in profiles, the only other names are rules'.
  const members = { ...properties, ...(named && { [properties ? RULE_PREFIX + ANY_NAME : ANY_NAME]: named }) };
  return Object.entries(members).flatMap(([name, member]) => keysBelow(member, [...path, name], description));
}

/** Every key of the schema that takes one value, so that a new setting needs no line here. */
export const allKeys = (): Key[] =>
  keysBelow(configJsonSchema(), [], "").filter(({ name }) => !ABOUT_THE_FILE.includes(name));

export function withName(key: Key, chosen: string): Key {
  const path = key.path.map((part) => part.replace(ANY_NAME, () => chosen));
  return { ...key, path, name: path.join(".") };
}

/** A chosen name may hold dots of its own, as `commands../run.sh` does. */
function match(key: Key, name: string): Key | undefined {
  const [before = "", after] = key.name.split(ANY_NAME);
  if (after === undefined) return key.name === name ? key : undefined;
  const chosen = name.slice(before.length, name.length - after.length);
  return name.startsWith(before) && name.endsWith(after) && chosen.trim() ? withName(key, chosen) : undefined;
}

export const findKey = (name: string): Key | undefined =>
  allKeys()
    .map((key) => match(key, name))
    .find(Boolean);

/** The name that was probably meant: a near spelling, or the same last word in another group. */
export function nearest(typed: string, names: readonly string[]): string | undefined {
  const bare = (text: string): string => text.toLowerCase().replace(/[_-]/g, "");
  const [wanted, known] = [bare(typed), names.map(bare)];
  const best = closest(wanted, known);
  if (distance(wanted, best) <= (wanted.length > 5 ? 3 : 2)) return names[known.indexOf(best)];
  return names.find((name) => wanted.length > 2 && (bare(name).includes(wanted) || wanted.startsWith(bare(name))));
}

export const suggestion = (meant: string | undefined): string => (meant ? ` Did you mean ${meant}?` : "");

export function allowedValues({ schema }: Key): string {
  if (schema.enum) return `${schema.enum.slice(0, -1).join(", ")} or ${schema.enum.at(-1)}`;
  if (schema.type === "boolean") return "true or false";
  const most = figure(schema.maximum ?? Number.MAX_SAFE_INTEGER);
  const range =
    schema.exclusiveMinimum === undefined
      ? `from ${schema.minimum ?? 0} to ${most}`
      : `above ${schema.exclusiveMinimum}, up to ${most}`;
  return `a ${schema.type === "integer" ? "whole number" : "number"} ${range}`;
}

const BOOLEAN_WORDS = { true: /^(?:true|yes|on|1|enabled?)$/i, false: /^(?:false|no|off|0|disabled?)$/i };

/** The value that `text` stands for, or the reason why the key cannot have it. */
export function parseValue(key: Key, text: string): { value: Value } | { refusal: string } {
  const isNumber = /^-?(?:\d+(?:\.\d+)?|\.\d+)$/.test(text);
  const value = isNumber ? Number(text) : text === "true" || text === "false" ? text === "true" : text;
  const file = key.path.reduceRight<unknown>((inner, part) => ({ [part]: inner }), value);
  if (configFileSchema().safeParse(file).success) return { value };
  const meant =
    key.schema.type === "boolean"
      ? Object.entries(BOOLEAN_WORDS).find(([, words]) => words.test(text))?.[0]
      : key.schema.enum && nearest(text, key.schema.enum);
  return { refusal: `${key.name} must be ${allowedValues(key)}, not ${JSON.stringify(text)}.${suggestion(meant)}` };
}
