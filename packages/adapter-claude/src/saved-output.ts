import { isUtf8 } from "node:buffer";
import { type ResultEvent, readRegularFile } from "@tof/adapter-kit/hook";

const PREVIEW_CHARACTERS = 2000;

/** Over 30,000 bytes, Claude Code saves the output to a file and shows the model only its start. */
export function savedOutput(path: string, size: number | undefined, start: string): ResultEvent["cut"] {
  return {
    wouldRead: previewOf(path, size ?? start.length, start),
    readWhole(maxBytes) {
      const bytes = readRegularFile(path, maxBytes);
      if (!bytes || !isUtf8(bytes) || (size !== undefined && bytes.length !== size)) return undefined;
      const whole = bytes.toString();
      return whole.trimStart().startsWith(start.trimStart().slice(0, PREVIEW_CHARACTERS)) ? whole : undefined;
    },
  };
}

/** The text that the model gets without a hook, so that savings are measured against it and not the whole. */
function previewOf(path: string, size: number, start: string): string {
  const lineEnd = start.lastIndexOf("\n", PREVIEW_CHARACTERS - 1);
  const preview = start.slice(0, lineEnd > PREVIEW_CHARACTERS / 2 ? lineEnd : PREVIEW_CHARACTERS);
  const notice = `Output too large (${Number((size / 1024).toFixed(1))}KB). Full output saved to: ${path}`;
  return `<persisted-output>\n${notice}\n\nPreview (first 2KB):\n${preview}\n...\n</persisted-output>`;
}
