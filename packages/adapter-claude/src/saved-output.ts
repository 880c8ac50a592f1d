/** Over 30,000 bytes, Claude Code saves a command's output to a file and shows the model only its start. */
import { type Call, savedFile } from "@tof/adapter-kit/hook";

const PREVIEW_CHARACTERS = 2000;
const OPENING = "<persisted-output>\n";
const BEFORE_START = "\n\nPreview (first 2KB):\n";
const CLOSING_TAG = "</persisted-output>";
const CLOSING = `\n...\n${CLOSING_TAG}`;

/** The preview with which a result begins, if it does. */
export function previewIn(text: string): string | undefined {
  const end = text.startsWith(OPENING) ? text.lastIndexOf(CLOSING_TAG) : -1;
  return end < 0 ? undefined : text.slice(0, end + CLOSING_TAG.length);
}

/** The saved file, provided that it begins as the preview does. */
export function savedOutput(path: string, size: number | undefined, preview: string): Call["cut"] {
  const from = preview.indexOf(BEFORE_START);
  const start = from < 0 ? "" : preview.slice(from + BEFORE_START.length, preview.lastIndexOf(CLOSING)).trim();
  const isWhole = (text: string): boolean =>
    start !== "" && (size === undefined || Buffer.byteLength(text) === size) && text.trimStart().startsWith(start);
  return savedFile(path, preview, isWhole);
}

/** The text that the model gets without a hook, so that savings are measured against it and not the whole. */
export function previewOf(path: string, size: number | undefined, output: string): string {
  const lineEnd = output.lastIndexOf("\n", PREVIEW_CHARACTERS - 1);
  const start = output.slice(0, lineEnd > PREVIEW_CHARACTERS / 2 ? lineEnd : PREVIEW_CHARACTERS);
  const kibibytes = Number(((size ?? output.length) / 1024).toFixed(1));
  return `${OPENING}Output too large (${kibibytes}KB). Full output saved to: ${path}${BEFORE_START}${start}${CLOSING}`;
}
