/**
 * Asides: lines that quote code or say again what stands above. They are full of words like `error`, and may lie within
 * a failure's report, yet report nothing themselves. Each is known by the lines around it, never by itself alone.
 */
import type { LineRange } from "../types.ts";

type TextOf = (line: number) => string;

interface AsideFormat {
  /** The line that an aside is found by. */
  anchor: RegExp;
  extent(anchor: number, textOf: TextOf): LineRange;
}

/** The first line from `line` on, in the direction of `step`, that does not match. */
function endOf(pattern: RegExp, line: number, textOf: TextOf, step = 1): number {
  while (pattern.test(textOf(line))) line += step;
  return line;
}

const only = (line: number): LineRange => ({ from: line, to: line + 1 });

const PYTHON_LIBRARY = String.raw`^\S{0,400}?(?:(?:site|dist)-packages|lib[/\\]python[\d.]{1,6}t?|Python\d+\\Lib)[/\\]\S{1,200}\.py:\d+:`;
const QUOTED_PYTHON = /^ {4}/;
const JEST_CODE = /^ {6,12}\d* \|/;
const MAX_STATEMENT_LINES = 200;

const FORMATS: Record<string, AsideFormat> = {
  pytestLibraryCall: {
    anchor: new RegExp(String.raw`${PYTHON_LIBRARY} in \S+$`),
    extent: (place, textOf) => ({ from: place, to: endOf(QUOTED_PYTHON, place + 1, textOf) }),
  },
  // The function down to the statement that `>` marks. Its place stands below it.
  pytestLibrarySource: {
    anchor: new RegExp(String.raw`${PYTHON_LIBRARY} ?[\w.]*$`),
    extent(place, textOf) {
      let mark = place - 1;
      while (mark > place - MAX_STATEMENT_LINES && /^(?:[ E]|$)/.test(textOf(mark))) mark--;
      const from = textOf(mark).startsWith(">") ? endOf(QUOTED_PYTHON, mark - 1, textOf, -1) + 1 : mark;
      return { from: Math.max(0, from), to: Math.max(0, mark) };
    },
  },
  overloadInSystemHeader: {
    anchor: /^\S{0,400}?\/(?:usr\/include|include\/c\+\+|usr\/lib\/gcc)\/\S{1,200} note: candidate[: ]/,
    extent: (note, textOf) => ({ from: note, to: endOf(/^ +(?:\d+ )?\||^\S+ note: {3}/, note + 1, textOf) }),
  },
  biomeFormatterDiff: {
    anchor: /^ {2}[×✖] Formatter would have printed/,
    extent: (title, textOf) => ({
      from: title + 1,
      to: endOf(/^ {4}[ \d·]+│|^ {2}\d+ more lines truncated$/, title + 2, textOf),
    }),
  },
  // A line that Biome points at has `>` in front, and one that a fix changes has a sign.
  biomeContext: { anchor: /^ {4,12}\d+(?: {1,8}\d+)? │(?! [-+] )/, extent: only },
  // Bun's caret stands below the last of the lines that it quotes.
  bunContext: {
    anchor: /^ +\^$/,
    extent: (caret, textOf) => ({
      from: endOf(/^ {0,4}\d+ \|/, caret - 1, textOf, -1) + 1,
      to: Math.max(0, caret - 1),
    }),
  },
  // The frame that Jest prints around a line that only logged.
  jestLogContext: {
    anchor: /^ {4}> +\d+ \|.{0,400}\bconsole\.(?:error|warn)\b/,
    extent: (mark, textOf) => ({
      from: endOf(JEST_CODE, mark - 1, textOf, -1) + 1,
      to: endOf(JEST_CODE, mark + 1, textOf),
    }),
  },
  crateName: { anchor: /^ +(?:Compiling|Checking|Downloaded|Fresh) [\w-]+ v\d\S*$/, extent: only },
  vitestOutputHeading: { anchor: /^std(?:out|err) \| \S+\.[cm]?[jt]sx? > /, extent: only },
  terraformAdvice: {
    anchor: /^Note: You didn't use the -out option to save this plan, so \w+ can't(?: guarantee|$)/,
    extent: only,
  },
};

const ALL_FORMATS = Object.values(FORMATS);
const ANY_ANCHOR = new RegExp(ALL_FORMATS.map(({ anchor }) => anchor.source).join("|"));

/** 1 for each line of an aside. */
export function findAsides(count: number, textOf: TextOf): Uint8Array {
  const asides = new Uint8Array(count);
  for (let line = 0; line < count; line++) {
    const text = textOf(line);
    const format = ANY_ANCHOR.test(text) ? ALL_FORMATS.find(({ anchor }) => anchor.test(text)) : undefined;
    if (!format) continue;
    const { from, to } = format.extent(line, textOf);
    asides.fill(1, from, to);
  }
  return asides;
}

const MSBUILD_VERDICT = /^Build (?:succeeded|FAILED)\.$/;
const MSBUILD_DIAGNOSTIC = /: (?:warning|error) [A-Z]+\d+: /;

/** Below its verdict, MSBuild lists every diagnostic again. These are the lines that stood above it, to the letter. */
export function findRecaps(count: number, textOf: TextOf): Set<number> {
  const [recaps, given] = [new Set<number>(), new Set<string>()];
  let isBelowVerdict = false;
  for (let line = 0; line < count; line++) {
    const text = textOf(line);
    if (MSBUILD_VERDICT.test(text)) isBelowVerdict = true;
    else if (!MSBUILD_DIAGNOSTIC.test(text)) isBelowVerdict &&= text === "";
    else if (!isBelowVerdict) given.add(text);
    else if (given.has(text)) recaps.add(line);
  }
  return recaps;
}
