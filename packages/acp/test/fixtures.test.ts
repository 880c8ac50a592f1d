import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { normalize } from "../src/index.ts";
import { FIXTURES, fixtureNames, loadFrames } from "./frames.ts";

const SLOW = 'for i in 1 2 3 4; do echo "chunk $i"; sleep 0.7; done';
const FAILING = "echo out; sleep 0.5; echo err >&2; exit 3";
const WRITTEN = "echo out; echo err >&2; exit 3";
const LONG = "seq 1 30000";
const REPLACED = "echo original; sleep 0.5; echo more # REPLACE";
const CHUNKS = "chunk 1\nchunk 2\nchunk 3\nchunk 4";
const SEQUENCE = Array.from({ length: 30_000 }, (_, at) => `${at + 1}\n`).join("");

const whole = (text) => ({ text, truncated: false });
const cut = (part) => ({ text: expect.stringContaining(part), truncated: true });
const padded = (text) => whole(text.replace(/^.*\n/gm, (line) => `${line.trim().padEnd(80)}\n`));
const CLAUDE_LONG = cut(`${SEQUENCE.slice(0, 30_000)}\n[Output truncated (168894 bytes total)`);
const CLAUDE_FAILURE = [FAILING, "failure", 3, whole("Exit code 3\nout\nerr")];
const DENIAL = whole(expect.stringMatching(/^Auto mode could not evaluate .* can still be used\.$/s));
const OPENCODE = [
  [SLOW, "success", 0, whole(`${CHUNKS}\n`)],
  [FAILING, "failure", 3, whole("out\nerr\n")],
  [REPLACED, "success", 0, whole("SHORT")],
];
// Codex sends no frame with the first output of a slow command.
const CODEX = [
  [SLOW, "success", 0, whole("chunk 2\nchunk 3\nchunk 4\n")],
  [FAILING, "failure", 3, whole("err\n")],
  ["echo instant", "success", 0, whole("instant\n")],
  [LONG, "success", 0, whole(SEQUENCE)],
];

/** Command, outcome, exit code, stdout and stderr of each call. */
const EXPECTED = {
  "captured/claude-terminal-output": [
    [SLOW, "success", 0, whole(CHUNKS)],
    CLAUDE_FAILURE,
    [LONG, "success", 0, CLAUDE_LONG],
  ],
  "captured/claude-no-capability": [
    [SLOW, "unknown", undefined, whole(CHUNKS)],
    CLAUDE_FAILURE,
    [LONG, "unknown", undefined, CLAUDE_LONG],
  ],
  "captured/claude-denied": [
    [SLOW, "failure", undefined, DENIAL],
    [FAILING, "failure", undefined, DENIAL],
    [LONG, "success", 0, CLAUDE_LONG],
  ],
  "captured/claude-with-replacing-hook": [
    [SLOW, "success", 0, whole("SHORT")],
    CLAUDE_FAILURE,
    [LONG, "success", 0, whole("SHORT")],
  ],
  "captured/codex-terminal-output": CODEX,
  "captured/codex-no-capability": CODEX,
  "captured/gemini": [
    [SLOW, "unknown", undefined, padded(CHUNKS)],
    [FAILING, "unknown", undefined, padded("out\nerr")],
  ],
  "captured/opencode-v1": [
    ...OPENCODE,
    [REPLACED.replace("REPLACE", "BOTH"), "success", 0, whole("SHORT-BOTH")],
    [LONG, "success", 0, cut(SEQUENCE.slice(-11_994))],
  ],
  "captured/opencode-v2": [...OPENCODE, [LONG, "success", 0, cut(SEQUENCE.slice(-12_000))]],
  "captured/initialize-results": [],
  "captured/client-sent-claude": [],
  "written/auggie": [
    [WRITTEN, "failure", 3, whole("out\n"), whole("err\n")],
    ["cat result.xml; exit 1", "failure", 1, whole("<output>ok</output><return-code>0</return-code>")],
  ],
  "written/claude-snapshots": [[WRITTEN, "failure", 3, whole("out\nerr\n")]],
  "written/codex-aggregate": [[WRITTEN, "failure", 3, whole("out\nerr\n")]],
};

it.each(fixtureNames())("reads %s by its marks, by the option and by the initialize answer", (name) => {
  const frames = loadFrames(name);
  const results = normalize(frames);
  expect(results.map(({ sessionId, toolCallId, ...rest }) => rest)).toEqual(
    EXPECTED[name].map(([command, outcome, exitCode, stdout, stderr]) => ({
      command,
      outcome,
      exitCode,
      stdout,
      stderr,
    })),
  );
  if (results.length === 0) return;
  const agent = name.split(/[/-]/)[1];
  expect(normalize(frames, { agent })).toEqual(results);
  const answers = loadFrames("captured/initialize-results");
  for (const answer of answers.filter(({ result }) => result.agentInfo.name.toLowerCase().includes(agent)))
    expect(normalize([answer, ...frames])).toEqual(results);
});

it("reads all the fixtures from one stream as it reads each alone", () => {
  const files = fixtureNames()
    .filter((name) => name.startsWith("captured/") && EXPECTED[name].length > 0)
    .map(loadFrames);
  expect(normalize(files.flat())).toEqual(files.flatMap((frames) => normalize(frames)));
});

it("has every fixture in the ledger", () => {
  const ledger = readFileSync(join(FIXTURES, "README.md"), "utf8");
  for (const name of fixtureNames()) expect(ledger).toContain(`\`${name.split("/")[1]}.jsonl\``);
});
