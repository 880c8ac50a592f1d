/** The hooks that one file declares: a settings file, a plugin's manifest or its hooks file. */
import { isOwnHook, readSettings } from "@tof/adapter-kit";
import { bestEffort, readTextFile } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

export const EVENT = "PostToolUse";

export const lenient = <Schema extends z.ZodMiniType>(schema: Schema) => z.catch(z.optional(schema), undefined);

const handler = z.object({ type: lenient(z.string()), command: lenient(z.string()), url: lenient(z.string()) });
const groups = lenient(
  z.array(lenient(z.object({ matcher: lenient(z.string()), hooks: lenient(z.array(lenient(handler))) }))),
);

/** A manifest may hold the events with or without the `hooks` around them. */
const declaration = z.catch(
  z.object({
    hooks: lenient(z.object({ [EVENT]: groups })),
    [EVENT]: groups,
    modules: lenient(z.array(z.string())),
  }),
  {},
);

/** Each hook or module other than tof's that may rewrite a command's output, in words for the user. */
export function otherHooksIn(value: unknown, path: string): string[] {
  const declared = declaration.parse(value);
  const handlers = [...(declared.hooks?.[EVENT] ?? []), ...(declared[EVENT] ?? [])]
    .flatMap((group) => (group && matchesBash(group.matcher) ? (group.hooks ?? []) : []))
    .flatMap((hook) =>
      hook && !isOwnHook(hook.command ?? "", "claude") ? [hook.command ?? hook.url ?? hook.type] : [],
    );
  const modules = (declared.modules ?? []).map((module) => `the module ${module}`);
  return [...handlers, ...modules].map((hook) => `${hook} (${path})`);
}

export function otherHooksInFile(path: string): string[] {
  try {
    return otherHooksIn(readSettings(path, "jsonc"), path);
  } catch {
    // Claude Code may have read it while it was still valid.
    return bestEffort(() => readTextFile(path))?.includes(EVENT) ? [`a hook in a file that is invalid (${path})`] : [];
  }
}

const PLAIN_NAMES = /^[\w|, -]+$/;

function matchesBash(matcher = ""): boolean {
  if (matcher === "" || matcher === "*") return true;
  if (PLAIN_NAMES.test(matcher)) return matcher.split(/[|,]/).some((name) => name.trim() === "Bash");
  return bestEffort(() => new RegExp(matcher).test("Bash")) ?? true;
}
