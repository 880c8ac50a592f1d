import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import ts from "typescript";
import { ROOT } from "../lib/exec.mjs";

export interface Pattern {
  source: string;
  flags: string;
  /** `file:line`, from the repository's root. */
  place: string;
}

function sourceFiles(): string[] {
  const packages = join(ROOT, "packages");
  return readdirSync(packages)
    .filter((name) => name !== "testkit")
    .flatMap((name) =>
      readdirSync(join(packages, name, "src"), { recursive: true, encoding: "utf8" })
        .filter((file) => file.endsWith(".ts") && !/\.(?:test|d)\.ts$/.test(file))
        .map((file) => join(packages, name, "src", file)),
    );
}

/** A literal that is only a part of a larger pattern is judged there, behind that one's anchors. */
const isPart = ({ parent }: ts.Node): boolean =>
  (ts.isCallExpression(parent) && parent.expression.getText() === "anyOf") ||
  (ts.isPropertyAccessExpression(parent) && parent.name.text === "source") ||
  isKindOfProgress(parent);

/** `defineProgress` joins the named patterns under `progress` into one. */
const isKindOfProgress = (node: ts.Node): boolean =>
  ts.isPropertyAssignment(node) &&
  ts.isPropertyAssignment(node.parent.parent) &&
  node.parent.parent.name.getText() === "progress";

function literalsIn(path: string): Pattern[] {
  const file = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true);
  const found: Pattern[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isRegularExpressionLiteral(node) && !isPart(node)) {
      const end = node.text.lastIndexOf("/");
      const place = `${relative(ROOT, path)}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
      found.push({ source: node.text.slice(1, end), flags: node.text.slice(end + 1), place });
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return found;
}

/** Patterns that are put together from parts exist only once their module has run. */
async function composedIn(paths: readonly string[]): Promise<Pattern[]> {
  const found: Pattern[] = [];
  const Native = RegExp;
  globalThis.RegExp = new Proxy(Native, {
    construct(_, [source, flags]: [string, string?]) {
      const made = new Native(source, flags);
      const callers = new Error().stack?.split("\n").filter((frame) => frame.includes(ROOT)) ?? [];
      const place = /packages\/[^/]+\/src\/\S+?\.ts:\d+/.exec(
        callers.findLast((frame) => frame.includes("/src/")) ?? "",
      );
      if (place && !callers[1]?.includes("node_modules"))
        found.push({ source: made.source, flags: made.flags, place: place[0] });
      return made;
    },
  });
  try {
    for (const path of paths) await import(path);
  } finally {
    globalThis.RegExp = Native;
  }
  return found;
}

/** Every regular expression in the product's source. */
export async function collectPatterns(): Promise<Pattern[]> {
  const files = sourceFiles();
  const composing = files.filter((path) => /new RegExp\(|anyOf\(|defineProgress\(/.test(readFileSync(path, "utf8")));
  return [...files.flatMap(literalsIn), ...(await composedIn(composing))];
}
