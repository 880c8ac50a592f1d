import type { Claim, ClaimSample } from "@tof/adapter-kit";

const linesOf = (count: number, line: (number: number) => string): string =>
  Array.from({ length: count }, (_, at) => `${line(at + 1)}\n`).join("");

const FOLDER = "packages/tof-doctor/src/samples/of-every-kind";
const FILE = linesOf(300, (number) => `export const check${number} = doctor.tries(${number * 7});`);
const HITS = linesOf(
  80,
  (number) => `${FOLDER}/checks-${Math.ceil(number / 20)}.ts:${number}:doctor.tries(${number});`,
);
const PATHS = linesOf(80, (number) => `${FOLDER}/checks-${number}.ts`);
const REPEATS = linesOf(200, () => "tof doctor is trying the hook");

/** For each thing that an adapter can claim, a result that the default settings shorten. */
export const CLAIM_SAMPLES: Record<Claim, Pick<ClaimSample, "subject" | "output"> & { title: string }> = {
  read: { title: "a file read", subject: `${FOLDER}/checks.ts`, output: FILE },
  search: { title: "a search", subject: "tries", output: HITS },
  list: { title: "a listing", subject: "**/checks-*.ts", output: PATHS },
  web: { title: "a web page", subject: "https://example.com/status", output: REPEATS },
  mcp: { title: "an MCP answer", subject: "status", output: REPEATS },
};
