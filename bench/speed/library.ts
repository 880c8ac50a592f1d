import { Conversation, fileStore, type Message, type ToolResult } from "../../packages/agent/src/index.ts";
import { loadFixtures, Sandbox } from "../../packages/testkit/src/index.ts";
import { heading, median, report } from "../table.ts";

const ROUNDS = 5;

/** The fixtures of 1 kB and more, in turn. */
function resultsOf(count: number, maxLength: number): ToolResult[] {
  const fixtures = loadFixtures().filter(({ output }) => output.length > 1000 && output.length < maxLength);
  return Array.from({ length: count }, (_, at) => {
    const { command, exitCode, output } = fixtures[at % fixtures.length] as (typeof fixtures)[number];
    return { id: `call_${at}`, tool: "shell", command, exitCode, text: output };
  });
}

/** In milliseconds on a core, which a busy machine does not stretch. */
function cpuTime(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const medianOf = (measure: () => number): number => median(Array.from({ length: ROUNDS }, measure));

function requestSpeed(): void {
  const history = resultsOf(100, 16_000);
  const tof = new Conversation();
  tof.filterAll(history);
  const uncached = medianOf(() => cpuTime(() => new Conversation().filterAll(history)));
  const cached = medianOf(() => cpuTime(() => tof.filterAll(history)));
  heading("The library: a request with 100 old results");
  report("without the cache, against with it", uncached / cached, "×", { atLeast: 5 });
  report("  with it", cached, "ms");
}

/** Of a loop that has sent this history, and so has each result in its cache. */
function retirementTime(box: Sandbox, messages: number): number {
  // Small enough for 5,000 messages to be about a million tokens.
  const results = resultsOf(messages / 2, 1800);
  const history = results.flatMap((result): Message[] => [{ role: "assistant" }, { role: "tool", ...result }]);
  const tof = new Conversation({ store: fileStore(box.path(`store-${messages}`)) });
  const budget = tof.filterAll(results).join("").length / 5;
  return cpuTime(() => {
    const { retired, note } = tof.retire(history, { budget });
    if (retired === 0) throw new Error(note);
  });
}

export function librarySpeed(): void {
  requestSpeed();
  const box = new Sandbox();
  try {
    const [small, large] = [retirementTime(box, 500), retirementTime(box, 5000)];
    heading("The library: a retirement, with its writes");
    report("5,000 messages, against 500", large / small, "×", { atMost: 12 });
    report("  5,000 messages", large, "ms");
  } finally {
    box.remove();
  }
}
