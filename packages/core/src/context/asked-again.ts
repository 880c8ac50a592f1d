import type { Exchange } from "../model/context.ts";
import { REFERENCE_LINES } from "../model/markers.ts";
import type { ToolResult } from "../model/types.ts";
import { isSamePath } from "./naming.ts";

/**
 * Whether the model asks for what it has just been given as a reference: by the same call, or for a range within
 * the lines referred to. After an edit it asks to see what has changed, which is not asking again.
 */
export function isAskedAgain(result: ToolResult, context: readonly Exchange[]): boolean {
  const { input } = result;
  const isRead = result.tool === "read";
  for (const earlier of context.toReversed()) {
    const isOfThisFile = isSamePath(earlier.input?.path, input?.path);
    const isChange = (earlier.tool === "edit" || earlier.tool === "write") && !earlier.failed;
    if (isChange && (!isRead || isOfThisFile || earlier.input?.path === undefined)) return false;
    const isLike = isRead ? earlier.tool === "read" && isOfThisFile : earlier.command === result.command;
    if (!isLike) continue;

    const references = [...earlier.text.matchAll(REFERENCE_LINES)];
    if (earlier.input?.offset === input?.offset && earlier.input?.limit === input?.limit) return references.length > 0;
    const first = input?.offset ?? 0;
    if (references.some(([, from, to]) => Number(from) <= first && first <= Number(to))) return true;
  }
  return false;
}
