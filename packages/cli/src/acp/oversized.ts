import type { CallId, ShellNormalizer } from "@tof/acp";
import type { Piece } from "./frames.ts";

// Inside a JSON string every quote is escaped, so this cannot match a command's output.
const ID_FIELD = /"(sessionId|toolCallId)": ?"([^"\\]{1,256})"/g;
const OVERLAP = 300;

/** Finds the call of each frame that is too large to parse, and marks its text as truncated. */
export function watchOversized(normalizer: ShellNormalizer): (piece: Piece) => void {
  let id: Partial<CallId> = {};
  let tail = "";
  return ({ bytes, endsLine }) => {
    const text = tail + bytes.toString();
    for (const [, name, value] of text.matchAll(ID_FIELD)) id[name as keyof CallId] ??= value;
    tail = endsLine ? "" : text.slice(-OVERLAP);
    if (!endsLine) return;
    const { sessionId, toolCallId } = id;
    if (sessionId && toolCallId) normalizer.markTruncated({ sessionId, toolCallId });
    id = {};
  };
}
