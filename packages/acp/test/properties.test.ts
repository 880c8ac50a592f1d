import fc from "fast-check";
import { expect, it } from "vitest";
import { MAX_STREAM_BYTES } from "../src/fold/bounded-text.ts";
import { normalize } from "../src/index.ts";
import { content, DONE, delta, exit, final, frame, START, terminal } from "./frames.ts";

const growing = (chunks) => chunks.map((_, at) => chunks.slice(0, at + 1).join(""));
const marked = (_meta) => ({ ...START, _meta });

/** The updates in which each agent sends a text that the command printed in these chunks. */
const SPEAKERS = {
  "Codex, delta field": (chunks, code) => [START, ...chunks.map(delta), { ...DONE, ...exit(code) }],
  "Codex, terminal field": (chunks, code) => [
    marked({ terminal_info: { cwd: "/" } }),
    ...chunks.map(terminal),
    DONE,
    exit(code),
  ],
  "Codex, aggregate": (chunks, code, text) => [
    START,
    ...chunks.map(delta),
    final({ formatted_output: text, exit_code: code }),
  ],
  Claude: (chunks, code) => [marked({ claudeCode: {} }), ...growing(chunks).map(terminal), { ...DONE, ...exit(code) }],
  "Claude, plain": (_, code, text) => [marked({ claudeCode: {} }), content("description"), final(text), exit(code)],
  "OpenCode 1": (chunks, code, text) => [
    START,
    ...growing(chunks).map((each) => content(each)),
    final({ output: text, metadata: { exit: code } }),
  ],
  "OpenCode 2": (_, code, text) => [
    START,
    { ...content(text, `Exited with code ${code}`), ...final({ metadata: { exit: code } }) },
  ],
  Gemini: (_, code, text) => [{ ...START, ...content("description") }, { ...DONE, ...content(text) }, exit(code)],
  Auggie: (_, code, text) => [
    START,
    final({ output: `<return-code>\n${code}\n</return-code>\n<output>\n${text}\n</output>` }),
  ],
};

const AWKWARD = [
  "\n",
  "a",
  "aa",
  "😀",
  "\ufeff",
  "\ud83d",
  "```\n",
  "</output>",
  "<stderr>",
  "</stderr>",
  "<return-code>0</return-code>",
];
const anyText = fc.string({ unit: fc.oneof(fc.string({ unit: "binary", maxLength: 3 }), fc.constantFrom(...AWKWARD)) });

const anyCall = (text) =>
  fc.record({
    speaker: fc.constantFrom(...Object.keys(SPEAKERS)),
    text,
    cuts: fc.array(fc.nat(), { maxLength: 8 }),
    code: fc.integer({ min: 0, max: 2 }),
  });

/** Cuts fall between UTF-16 units, so they split surrogate pairs too. */
function updatesOf({ speaker, text, cuts, code }) {
  const ends = [...cuts.map((cut) => cut % (text.length + 1)).sort((a, b) => a - b), text.length];
  return SPEAKERS[speaker](
    ends.map((end, at) => text.slice(ends[at - 1] ?? 0, end)),
    code,
    text,
  );
}

function expectedOf({ text, code }) {
  const characters = [...text.toWellFormed()];
  let [first, bytes] = [0, Buffer.byteLength(text)];
  while (bytes > MAX_STREAM_BYTES) bytes -= Buffer.byteLength(characters[first++]);
  const stdout = { text: characters.slice(first).join(""), truncated: first > 0 };
  return { outcome: code ? "failure" : "success", exitCode: code, stdout };
}

const idOf = ({ speaker }, n) => ({
  toolCallId: `${speaker === "Gemini" ? "run_shell_command" : "call"}_${n}`,
  sessionId: speaker,
});

function check(calls, turns) {
  const ids = calls.map((call, at) =>
    idOf(call, calls.slice(0, at).filter((other) => other.speaker === call.speaker).length),
  );
  const queues = calls.map((call, at) =>
    updatesOf(call).map((fields) => frame(fields, ids[at].toolCallId, ids[at].sessionId)),
  );
  const interleaved = [...turns.flatMap((turn) => queues[turn % queues.length].splice(0, 1)), ...queues.flat()];
  const results = normalize(interleaved);
  expect(results).toHaveLength(calls.length);
  for (const [at, call] of calls.entries()) expect(results).toContainEqual({ ...ids[at], ...expectedOf(call) });
}

it("gives one result for any chunking, in every dialect, with calls and sessions interleaved", () => {
  const calls = fc.array(anyCall(anyText), { minLength: 1, maxLength: 8 });
  fc.assert(fc.property(calls, fc.array(fc.nat(), { size: "medium" }), check), { seed: 1, numRuns: 500 });
});

it("keeps the same newest characters of a long text, however it came", () => {
  const long = fc
    .tuple(anyText, fc.constantFrom("a", "é", "€", "😀", "a😀€"), fc.constantFrom(1, 1.01, 2.5, 5), anyText)
    .map(
      ([head, unit, times, tail]) => head + unit.repeat((times * MAX_STREAM_BYTES) / Buffer.byteLength(unit)) + tail,
    );
  fc.assert(
    fc.property(anyCall(long), (call) => check([call], [])),
    { seed: 1, numRuns: 40 },
  );
});
