import type { ShellNormalizer } from "@tof/acp";
import type { Piece } from "./frames.ts";

// Inside a JSON string every quote is escaped, so this cannot match a command's output.
const ID_FIELD = /"(sessionId|toolCallId|terminalId)": ?"([^"\\]{1,256})"/g;
const OVERLAP = 300;

/** Finds the call or terminal of each frame that is too large to parse, and marks its text as truncated. */
export function watchOversized(normalizer: ShellNormalizer): (piece: Piece) => void {
  let id: Record<string, string | undefined> = {};
  let tail = "";
  return ({ bytes, endsLine }) => {
    const text = tail + bytes.toString();
    for (const [, name = "", value] of text.matchAll(ID_FIELD)) id[name] ??= value;
    tail = endsLine ? "" : text.slice(-OVERLAP);
    if (!endsLine) return;
    const { sessionId, toolCallId, terminalId } = id;
    if (sessionId && toolCallId) normalizer.markTruncated({ sessionId, toolCallId });
    else if (sessionId && terminalId) normalizer.markTerminalTruncated(sessionId, terminalId);
    id = {};
  };
}
