import { footerLine } from "../model/markers.ts";
import type { ProfileInfo } from "../model/profile.ts";
import { countLines } from "../model/text.ts";

interface Recovery {
  recoverCommand: string;
  maxShownBytes?: number | undefined;
  isOfCutText?: boolean;
}

/** @param named The profiles that the footer names. */
export function withFooter(rendered: string, original: string, named: ProfileInfo[], recovery: Recovery): string {
  const footer = footerLine({
    linesIn: countLines(original),
    linesOut: countLines(rendered),
    profiles: named,
    recoverCommand: recovery.recoverCommand,
    linesThatFit: linesThatFit(original, recovery.maxShownBytes),
    isOfCutText: recovery.isOfCutText ?? false,
  });
  return `${rendered}${rendered.endsWith("\n") ? "" : "\n"}${footer}${original.endsWith("\n") ? "\n" : ""}`;
}

function linesThatFit(original: string, maxBytes: number | undefined): number | undefined {
  if (maxBytes === undefined) return undefined;
  const { read } = new TextEncoder().encodeInto(original, new Uint8Array(Math.min(maxBytes, 3 * original.length)));
  if (read === original.length) return undefined;
  return Math.max(1, countLines(original.slice(0, original.lastIndexOf("\n", read - 1) + 1)));
}
