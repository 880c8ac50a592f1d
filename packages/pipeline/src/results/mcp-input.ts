import type { ToolInput } from "@tof/core";

/** Each server names its arguments as it likes. A path or an address among them may show that the answer is a file. */
export function inputOfMcp(args: unknown): ToolInput {
  const texts = Object.entries(args ?? {}).map(([key, value]) => [key, [value].flat()[0]] as const);
  const named = (pattern: RegExp): string | undefined =>
    texts.find(([key, value]) => pattern.test(key) && typeof value === "string")?.[1];
  return { path: named(/paths?$|^file(?:_?name|s)?$/i), url: named(/ur[il]$/i) };
}
