/** Reading JSON whose shape is not known. */
import { bestEffort } from "@tof/pipeline";

/** `undefined` for text that is not JSON. Trimming takes a byte order mark too. */
export const parseJson = (text: string): unknown => bestEffort(() => JSON.parse(text.trimStart()));

export function fieldOf(value: unknown, name: string): unknown {
  return typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;
}

/** "" for a field that is absent or not text. `String` would throw on an object with a `toString` member. */
export function textOf(value: unknown, name: string): string {
  const field = fieldOf(value, name);
  return typeof field === "string" ? field : "";
}
