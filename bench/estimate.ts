/** `npm run bench:estimate`: the engine's estimate of tokens against o200k_base, on text that the project has at hand. */
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { estimateTokens } from "../packages/core/src/internal.ts";
import { loadFixtures } from "../packages/testkit/src/index.ts";
import { heading, percentile, report } from "./table.ts";
import { tokensOf } from "./tokens.ts";

const require = createRequire(import.meta.url);
const ROOT = join(import.meta.dirname, "..");
const MESSAGES_A_TEXT = 20;

const filesIn = (folder: string, extension: string): string[] =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(extension))
    .map((path) => readFileSync(join(ROOT, folder, path), "utf8"));

/** TypeScript's own messages, as it ships them in that language. */
function compilerMessages(language: string): string[] {
  const messages = Object.values(require(`typescript/lib/${language}/diagnosticMessages.generated.json`));
  return Array.from({ length: Math.floor(messages.length / MESSAGES_A_TEXT) }, (_, at) =>
    messages.slice(at * MESSAGES_A_TEXT, (at + 1) * MESSAGES_A_TEXT).join("\n"),
  );
}

/** Zod's messages in that language, without the code around them. */
function validatorMessages(language: string): string {
  const source = readFileSync(require.resolve(`zod/v4/locales/${language}.js`), "utf8");
  return source.match(/[^\0-\x7f][^"`$\n]*/g)?.join("\n") ?? "";
}

const KINDS: Record<string, { texts: string[]; maxError: number }> = {
  code: { texts: filesIn("packages/core/src", ".ts"), maxError: 5 },
  "logs and other output": { texts: loadFixtures().map(({ output }) => output), maxError: 10 },
  "English prose": { texts: filesIn("docs", ".md"), maxError: 5 },
  "German, French, Polish, Turkish": { texts: ["de", "fr", "pl", "tr"].flatMap(compilerMessages), maxError: 30 },
  "Chinese, Japanese, Korean": { texts: ["zh-cn", "ja", "ko"].flatMap(compilerMessages), maxError: 10 },
  Russian: { texts: compilerMessages("ru"), maxError: 20 },
  "Arabic, Greek, Hebrew, Hindi, Thai": { texts: ["ar", "el", "he", "hi", "th"].map(validatorMessages), maxError: 50 },
};

const errorOf = (estimated: number, counted: number): number => 100 * (estimated / counted - 1);
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

for (const [kind, { texts, maxError }] of Object.entries(KINDS)) {
  const [estimated, counted] = [texts.map((text) => estimateTokens(text)), texts.map(tokensOf)];
  const errors = estimated.map((tokens, at) => errorOf(tokens, counted[at] as number));
  const error = errorOf(sum(estimated), sum(counted));
  heading(`${kind}: ${texts.length} texts, ${sum(counted)} tokens`);
  report("error of the sum", error, "%", error < 0 ? { atLeast: -maxError } : { atMost: maxError });
  report("error of one text, p5", percentile(errors, 0.05), "%");
  report("error of one text, p95", percentile(errors, 0.95), "%");
}
