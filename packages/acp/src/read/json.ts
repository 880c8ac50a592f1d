export type JsonObject = Readonly<Record<string, unknown>>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const NOTHING: JsonObject = {};

/** Any field of a frame can be missing or of the wrong type. */
export const fieldsOf = (value: unknown): JsonObject => (isObject(value) ? value : NOTHING);

export const stringOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

export const MAX_ID_LENGTH = 1024;

/** Ids are kept as keys, so one of any length could fill the memory. */
export function idOf(value: unknown): string | undefined {
  if (typeof value === "number") return String(value);
  return typeof value === "string" && value.length <= MAX_ID_LENGTH ? value : undefined;
}

/** Only a whole number is an exit code: `null`, `""`, `"0"` and `false` are not 0. */
export const exitCodeOf = (value: unknown): number | undefined =>
  typeof value === "number" && Number.isSafeInteger(value) ? value || 0 : undefined;

/** Output that should have been a string is kept as its JSON. */
export function plainText(value: unknown): string | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === "string") return value;
  try {
    return JSON.stringify(value);
  } catch {
    return "[tof: output nested too deeply to print]";
  }
}
