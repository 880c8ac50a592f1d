/** The shape that several runtimes share: `hooks: { EVENT: [{ matcher, hooks: [{ command }] }] }`. */
import { bestEffort } from "@tof/pipeline";
import * as z from "zod/mini";
import type { Problem } from "./adapter.ts";
import { bearsMarker } from "./own-entries.ts";
import { listAt, readIfValid } from "./read-settings.ts";

const group = z.object({ matcher: z.optional(z.string()), hooks: z.array(z.unknown()) });
const handler = z.looseObject({ command: z.string() });

export interface Handler {
  command: string;
  matcher: string;
  /** All of its fields. */
  fields: Record<string, unknown>;
  /** Its place in the file, as `GROUP:HANDLER`. */
  position: string;
}

/** The hooks of one event that run a command. */
export function handlersIn(path: string, event: string): Handler[] {
  return listAt(readIfValid(path), ["hooks", event]).flatMap((value, groupAt) => {
    const { matcher = "", hooks = [] } = group.safeParse(value).data ?? {};
    return hooks.flatMap((hook, at) => {
      const fields = handler.safeParse(hook).data;
      return fields ? { command: fields.command, matcher, fields, position: `${groupAt}:${at}` } : [];
    });
  });
}

export const ownHandlerIn = (path: string, event: string, marker: string): Handler | undefined =>
  handlersIn(path, event).find(({ command }) => bearsMarker(command, marker));

const PLAIN_NAMES = /^[\w|, -]+$/;

/** A matcher is a list of names or a pattern. `undefined` for a pattern that is invalid. */
export function matchesTool(matcher: string, tool: string): boolean | undefined {
  if (matcher === "" || matcher === "*") return true;
  if (PLAIN_NAMES.test(matcher)) return matcher.split(/[|,]/).some((name) => name.trim() === tool);
  return bestEffort(() => new RegExp(matcher).test(tool));
}

/** An edit that keeps tof's own entry from seeing the tool's results. */
export function matcherProblems(path: string, own: Handler | undefined, tool: string): Problem[] {
  if (!own || matchesTool(own.matcher, tool)) return [];
  const cause = `tof's hook in ${path} has the matcher "${own.matcher}", so it does not run for ${tool}`;
  return [{ cause, remedy: `Set that matcher to "${tool}".` }];
}
