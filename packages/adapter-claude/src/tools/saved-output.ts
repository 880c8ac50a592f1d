/** Over 30,000 bytes, Claude Code saves a command's output to a file and shows the model only its start. */
import { type ResultEvent, savedFile } from "@tof/adapter-kit/hook";

const PREVIEW_CHARACTERS = 2000;
const OPENING = "<persisted-output>\n";
const BEFORE_START = "\n\nPreview (first 2KB):\n";
const CLOSING = "\n...\n</persisted-output>";

export const isPreview = (text: string): boolean => text.startsWith(OPENING);

/** The saved file, provided that it begins as the preview does. */
export function savedOutput(path: string, size: number | undefined, preview: string): ResultEvent["cut"] {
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
