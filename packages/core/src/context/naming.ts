import type { Exchange } from "../model/context.ts";
import type { Reference } from "../model/plan.ts";

const MAX_COMMAND_LENGTH = 60;
/** A reader cannot be asked to count further back. */
const MAX_COUNT_BACK = 9;

const withSlashes = (path = ""): string => path.replaceAll("\\", "/");
const endsInName = (path: string, name: string): boolean => `/${path}`.endsWith(`/${name}`);
const onOneLine = (command = ""): string => command.replace(/\s+/g, " ");

/** One of the two may be relative. */
export function isSamePath(a: string | undefined, b: string | undefined): boolean {
  return !!a && !!b && (endsInName(withSlashes(a), withSlashes(b)) || endsInName(withSlashes(b), withSlashes(a)));
}

/** Words by which the model can find an exchange in its context, if there are any. */
export function nameOf(target: Exchange, context: readonly Exchange[]): Reference["source"] | undefined {
  const later = context.slice(context.indexOf(target));
  const source = target.tool === "shell" ? nameCommand(target, later) : nameFile(target, later, context);
  return source && source.name !== "" && source.countBack <= MAX_COUNT_BACK ? source : undefined;
}

function nameCommand({ command }: Exchange, later: readonly Exchange[]): Reference["source"] {
  const words = onOneLine(command)
    .trim()
    .replace(/^cd \S+ && /, "");
  const start = words.slice(0, MAX_COMMAND_LENGTH).replace(/[\ud800-\udbff…]$/, "");
  const alike = later.filter((other) => other.tool === "shell" && onOneLine(other.command).includes(start));
  return { act: "command", name: start === words ? words : `${start}…`, countBack: alike.length };
}

/** The file's name, with as many of its folders as tell it from the others in the context. */
function nameFile(
  { tool, input }: Exchange,
  later: readonly Exchange[],
  context: readonly Exchange[],
): Reference["source"] | undefined {
  const path = withSlashes(input?.path);
  if (/[\r\n\u2028\u2029]/.test(path) || (tool !== "read" && tool !== "write" && tool !== "edit")) return undefined;
  const others = context.map((other) => withSlashes(other.input?.path)).filter((other) => !isSamePath(other, path));
  const parts = path.split("/");
  const names = parts.map((_, at) => parts.slice(-1 - at).join("/"));
  const name = names.find((tail) => !others.some((other) => endsInName(other, tail))) ?? path;
  const alike = later.filter((other) => other.tool === tool && endsInName(withSlashes(other.input?.path), name));
  return { act: tool, name, countBack: alike.length };
}
