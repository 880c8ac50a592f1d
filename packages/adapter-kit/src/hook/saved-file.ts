import { isUtf8 } from "node:buffer";
import { type Call, readRegularFile } from "@tof/pipeline";

/**
 * A long output that the runtime saved to a file, showing the model `wouldRead`.
 * @param isWhole Whether the file holds the output that was shown in part: the path may come from that output.
 */
export function savedFile(path: string, wouldRead: string, isWhole: (text: string) => boolean): Call["cut"] {
  return {
    wouldRead,
    readWhole(maxBytes) {
      const bytes = readRegularFile(path, maxBytes);
      const text = bytes && isUtf8(bytes) ? bytes.toString() : undefined;
      return text !== undefined && isWhole(text) ? text : undefined;
    },
  };
}

/** For a runtime that shows the end of a long output. */
export const endsIn =
  (tail: string) =>
  (text: string): boolean =>
    tail.trim() !== "" && text.trimEnd().endsWith(tail.trimEnd());

/** For a result that the hook gets whole, and of which the runtime would then show only `wouldRead`. */
export const cutAfterHook = (whole: string, wouldRead: string): Call["cut"] =>
  wouldRead === whole ? undefined : { wouldRead, readWhole: () => whole };
