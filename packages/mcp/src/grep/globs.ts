import { posix } from "node:path";
import type { Search } from "./search.ts";

const DEFAULT_EXCLUDES = ["node_modules", "dist"];

/** A list with commas, but for those within braces, as in `*.{ts,js}`. */
export function splitGlobs(list: string): string[] {
  const globs = [""];
  let depth = 0;
  for (const character of list) {
    if (character === "{") depth++;
    if (character === "}") depth--;
    if (character === "," && depth <= 0) globs.push("");
    else globs[globs.length - 1] += character;
  }
  return globs.map((glob) => glob.trim()).filter(Boolean);
}

/** What is left out though the agent did not ask for that. */
export const defaultExcludes = ({ include, exclude }: Search): string[] =>
  exclude ? [] : DEFAULT_EXCLUDES.filter((folder) => !include.some((glob) => glob.split("/").includes(folder)));

/** Ripgrep's globs for a search that starts in its `path`. The last one that matches decides. */
export function globsFor(search: Search): string[] {
  const { path, include, exclude = [] } = search;
  const excluded = [...exclude, ...defaultExcludes(search), ".git"].map((glob) => `!${glob}`);
  return [...include, ...excluded].flatMap((glob) => spellingsOf(glob, path));
}

/** A glob may start at `path`, or where `path` does. */
function spellingsOf(glob: string, path: string): string[] {
  const sign = glob.startsWith("!") ? "!" : "";
  const body = glob.slice(sign.length);
  const plain = body.replace(/^\.\//, "");
  const prefix = posix.normalize(`${path.replaceAll("\\", "/")}/`);
  const fromPath = plain.startsWith(prefix) ? [`/${plain.slice(prefix.length)}`] : [];
  return [plain === body ? body : `/${plain}`, ...fromPath].map((spelling) => sign + spelling);
}
