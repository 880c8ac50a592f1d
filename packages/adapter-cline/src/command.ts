/** An entry's `query` holds only the start of a long command. The whole is in the call's input. */
import * as z from "zod/mini";

const CUT_NOTICE = / \.\.\. \[command truncated: (\d{1,10}) more chars[^\]]{0,200}\]$/;

const program = z.object({ command: z.string(), args: z.optional(z.array(z.string())) });
const request = z.union([z.string(), program]);
const requests = z.union([request, z.array(request)]);
const input = z.union([z.object({ commands: requests }), requests, z.object({ cmd: z.string() })]);

function requestsIn(value: unknown): z.infer<typeof request>[] {
  const given = input.safeParse(value).data ?? [];
  if (typeof given === "string") return [given];
  if ("commands" in given) return [given.commands].flat();
  return "cmd" in given ? [given.cmd] : [given].flat();
}

/** As Cline spells it in `query`. */
function lineOf(given: z.infer<typeof request>): string {
  if (typeof given === "string") return given;
  const words = (given.args ?? []).map((word) => (/[\s"]/.test(word) ? JSON.stringify(word) : word));
  return [given.command, ...words].join(" ");
}

/** The command of the entry at this index. `undefined` if it is cut, and the input holds no such command. */
export function commandOf(query: string, callInput: unknown, at: number): string | undefined {
  const cut = CUT_NOTICE.exec(query);
  if (!cut) return query;
  const whole = requestsIn(callInput).map(lineOf)[at];
  const isSame = whole?.startsWith(query.slice(0, cut.index)) && whole.length === cut.index + Number(cut[1]);
  return isSame ? whole : undefined;
}
