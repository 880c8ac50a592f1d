/** tof's own time for a retirement: listing the history, the worker's answer with its stored originals, and the stubs. */
import assert from "node:assert";
import type { Block } from "../../../packages/adapter-claude/src/module/blocks.ts";
import { History } from "../../../packages/adapter-claude/src/module/history.ts";
import type { Row } from "../../../packages/adapter-claude/src/module/runtime.ts";
import { type Answers, PROTOCOL_VERSION } from "../../../packages/adapter-claude/src/protocol.ts";
import { answerRequest } from "../../../packages/adapter-claude/src/worker/answer.ts";
import { createHost } from "../../../packages/pipeline/src/index.ts";
import { Sandbox } from "../../../packages/testkit/src/index.ts";
import { heading, median, report, timed } from "../../table.ts";

const ROUNDS = 5;
/** So that 5,000 messages about fill a context of a million tokens. */
const TOKENS_PER_RESULT = 400;

/** Every second message is a result, and each is large enough to be retired. */
function conversationOf(messages: number): { rows: Row[]; request: Block[][] } {
  const results = Array.from({ length: messages / 2 }, (_, call) => ({
    tool_use_id: `call-${call}`,
    text: Array.from({ length: 40 }, (_, row) => `depot-${call} row ${row} holds ${row * 7} units`).join("\n"),
    isError: false,
  }));
  const rows = results.flatMap((result): Row[] => [
    {
      role: "assistant",
      text: "",
      toolUses: [{ tool_use_id: result.tool_use_id, tool: "Bash", input: { command: "./list" } }],
    },
    { role: "user", text: "", toolUses: [], toolResults: [result] },
  ]);
  return {
    rows,
    request: results.map(({ tool_use_id, text }) => [{ type: "tool_result", tool_use_id, content: text }]),
  };
}

function timeOf(messages: number): number {
  const box = new Sandbox();
  try {
    box.write(".config/tof/config.json", { mode: "safe", retire: true });
    const { rows, request } = conversationOf(messages);
    const tokens = (messages / 2) * TOKENS_PER_RESULT;
    const place = {
      session: "bench",
      cwd: box.project,
      transcript: "",
      hasShell: true,
      hasRecoverTool: false,
      isOptedIn: false,
    };
    const asked = {
      version: PROTOCOL_VERSION,
      kind: "retire",
      ...place,
      contextTokens: tokens,
      thresholdTokens: tokens,
      isTrial: false,
    };
    return timed(() => {
      const history = new History(rows, request);
      const line = JSON.stringify({ ...asked, results: history.list() });
      const answer = answerRequest(JSON.parse(line), createHost(box.env)) as Answers["retire"];
      assert(answer.kind === "retired" && answer.stubs.length > messages / 3);
      history.withStubs(answer.stubs);
    });
  } finally {
    box.remove();
  }
}

export function retireSpeed(): void {
  const rounds = Array.from({ length: ROUNDS }, () => ({ short: timeOf(500), long: timeOf(5000) }));
  const long = median(rounds.map((round) => round.long));
  heading("A retirement in Claude Code, without Claude Code's own time");
  report("5,000 messages", long, "ms", { atMost: 1000 });
  report("against 500", long / median(rounds.map((round) => round.short)), "×", { atMost: 12 });
}
