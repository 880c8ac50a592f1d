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

/** A hook or a module other than tof's that may rewrite a result. */
export interface OtherHook {
  /** In words for the user, with its file. */
  name: string;
  /** The tools that it sees. Absent, it sees all. */
  matcher?: string | undefined;
  /** A module may run after tof's own. A settings hook cannot. */
  mayBeModule?: boolean;
}

export function otherHooksIn(value: unknown, path: string): OtherHook[] {
  const declared = declaration.parse(value);
  const handlers = [...(declared.hooks?.[EVENT] ?? []), ...(declared[EVENT] ?? [])].flatMap((group) =>
    (group?.hooks ?? []).flatMap((hook) =>
      hook && !isOwnHook(hook.command ?? "", "claude")
        ? { name: `${hook.command ?? hook.url ?? hook.type} (${path})`, matcher: group?.matcher }
        : [],
    ),
  );
  const modules = (declared.modules ?? []).map((module) => ({
    name: `the module ${module} (${path})`,
    mayBeModule: true,
  }));
  return [...handlers, ...modules];
}

export function otherHooksInFile(path: string): OtherHook[] {
  try {
    return otherHooksIn(readSettings(path, "jsonc"), path);
  } catch {
    // Claude Code may have read it while it was still valid.
    const text = bestEffort(() => readTextFile(path)) ?? "";
    const mayBeModule = text.includes('"modules"');
    return text.includes(EVENT) || mayBeModule
      ? [{ name: `a hook in a file that is invalid (${path})`, mayBeModule }]
      : [];
  }
}

const PLAIN_NAMES = /^[\w|, -]+$/;

export function sees({ matcher = "" }: OtherHook, tool: string): boolean {
  if (matcher === "" || matcher === "*") return true;
  if (PLAIN_NAMES.test(matcher)) return matcher.split(/[|,]/).some((name) => name.trim() === tool);
  return bestEffort(() => new RegExp(matcher).test(tool)) ?? true;
}
