import type { Claims, Proof } from "@tof/adapter-kit";

/** @param prefixes Of the fixtures' names, one for each version. */
export function claimsOf(test: string, prefixes: string[]): Claims {
  const proof = (payload: string, title: string): Proof => ({
    payloads: prefixes.map((prefix) => prefix + payload),
    test,
    title,
  });
  const everyKind = "shortens a search, a listing, a web page and an MCP answer";
  const reads = "numbers a read sparsely, and gives a re-read whole";
  return {
    read: proof("read", reads),
    search: proof("search", everyKind),
    list: proof("list", everyKind),
    web: proof("web", everyKind),
    mcp: proof("mcp", everyKind),
  };
}

export const LIMITS = [
  "Command output over 2,000 lines or 50 KB is cut to its tail by the runtime while another plugin is loaded, because the whole is in a file that no plugin has redacted.",
  "It stores no edit of an earlier result, so old results cannot be retired.",
];
