import { type Footer, footerLine } from "../model/markers.ts";
import type { ProfileInfo } from "../model/profile.ts";
import { countLines } from "../model/text.ts";

interface Recovery {
  recoverCommand: string;
  maxShownBytes?: number | undefined;
  isOfCutText?: boolean;
  /** The number that markers give the first line, where that is not 1. */
  firstNumber?: number;
}

/** @param named The profiles that the footer names. */
export function withFooter(rendered: string, original: string, named: ProfileInfo[], recovery: Recovery): string {
  const footer = footerLine({
    linesIn: countLines(original),
    linesOut: countLines(rendered),
    profiles: named,
    recoverCommand: recovery.recoverCommand,
    firstPart: firstPartOf(original, recovery),
    isOfCutText: recovery.isOfCutText ?? false,
  });
  return `${rendered}${rendered.endsWith("\n") ? "" : "\n"}${footer}${original.endsWith("\n") ? "\n" : ""}`;
}

function firstPartOf(original: string, { maxShownBytes: maxBytes, firstNumber = 1 }: Recovery): Footer["firstPart"] {
  if (maxBytes === undefined) return undefined;
  const { read } = new TextEncoder().encodeInto(original, new Uint8Array(Math.min(maxBytes, 3 * original.length)));
  if (read === original.length) return undefined;
  const linesThatFit = countLines(original.slice(0, original.lastIndexOf("\n", read - 1) + 1));
  const first = Math.max(1, firstNumber);
  return { first, last: Math.max(first, firstNumber + linesThatFit - 1) };
}
