import { type ResultEvent, savedFile } from "@tof/adapter-kit/hook";

const PREVIEW_CHARACTERS = 2000;

/** Over 30,000 bytes, Claude Code saves the output to a file and shows the model only its start. */
export function savedOutput(path: string, size: number | undefined, start: string): ResultEvent["cut"] {
  const isWhole = (text: string): boolean =>
    (size === undefined || Buffer.byteLength(text) === size) &&
    text.trimStart().startsWith(start.trimStart().slice(0, PREVIEW_CHARACTERS));
  return savedFile(path, previewOf(path, size ?? start.length, start), isWhole);
}

/** The text that the model gets without a hook, so that savings are measured against it and not the whole. */
function previewOf(path: string, size: number, start: string): string {
  const lineEnd = start.lastIndexOf("\n", PREVIEW_CHARACTERS - 1);
  const preview = start.slice(0, lineEnd > PREVIEW_CHARACTERS / 2 ? lineEnd : PREVIEW_CHARACTERS);
  const notice = `Output too large (${Number((size / 1024).toFixed(1))}KB). Full output saved to: ${path}`;
  return `<persisted-output>\n${notice}\n\nPreview (first 2KB):\n${preview}\n...\n</persisted-output>`;
}
