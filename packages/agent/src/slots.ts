import { fieldsOf } from "./describe.ts";

/** The text within a tool's output, and how to make the same output with another. */
export interface Slot<Output> {
  text: string;
  exitCode?: number | undefined;
  with(text: string): Output;
}

const TEXT_FIELDS = ["stdout", "output", "content", "text"];

/** In a string; in a list of blocks, the first text; in an object such as `{stdout, exitCode}`, the usual field. */
export function slotIn<Output>(output: Output): Slot<Output> | undefined {
  if (typeof output === "string") return { text: output, with: (text) => text as Output };
  if (Array.isArray(output)) {
    const at = output.findIndex((block) => fieldsOf(block).type === "text");
    return at < 0 ? undefined : within(slotIn<unknown>(output[at]), (block) => output.with(at, block) as Output);
  }
  const fields = fieldsOf(output);
  const name = TEXT_FIELDS.find((each) => typeof fields[each] === "string");
  if (name === undefined) return undefined;
  const exitCode = fields.exitCode ?? fields.exit_code;
  return {
    text: fields[name] as string,
    exitCode: Number.isInteger(exitCode) ? (exitCode as number) : undefined,
    with: (text) => ({ ...output, [name]: text }),
  };
}

/** The same slot, in something that holds its output. */
export const within = <Inner, Outer>(
  slot: Slot<Inner> | undefined,
  wrap: (inner: Inner) => Outer,
): Slot<Outer> | undefined => slot && { ...slot, with: (text) => wrap(slot.with(text)) };
