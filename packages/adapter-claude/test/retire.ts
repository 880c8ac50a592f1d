/** A project whose files fill the context, and ways to look at a request, for the tests of retirement and its capture. */
import type { Sandbox, Step, ToolReply } from "@tof/testkit";
import { read } from "./driver.ts";

/** Claude Code then compacts at 167,000 tokens. */
export const SMALL_WINDOW = { CLAUDE_CODE_AUTO_COMPACT_WINDOW: "200000" };
export const FOLDER_RULE = "Count every depot twice.";

const DEPOTS = 40;

/** About 10,000 tokens each. */
export function stockDepots(box: Sandbox): void {
  for (let depot = 0; depot < DEPOTS; depot++) {
    const rows = Array.from({ length: 900 }, (_, row) => `depot-${depot} row ${row} holds ${row * 7} units\n`);
    box.write(`${box.project}/depots/${depot}.txt`, rows.join(""));
  }
  box.write(`${box.project}/depots/CLAUDE.md`, FOLDER_RULE);
}

/** Replies that think, speak and read three depots each. */
export const readDepots = (first: number, replies: number): Step[] =>
  Array.from({ length: replies }, (_, reply) => {
    const [one, ...alongside] = [0, 1, 2].map((at) => read(`depots/${first + 3 * reply + at}.txt`));
    return {
      ...(one as Step),
      alongside,
      thinks: `thought ${first + reply}`,
      says: `Reading from ${first + 3 * reply}.`,
    };
  });

export const isStub = ({ text }: ToolReply): boolean => text.startsWith("[tof: old result removed to make room");

/** Claude Code asks once more, in other words, since the scripted model writes no proper summary. */
export const summariesIn = (requests: readonly string[]): string[] =>
  requests.filter(
    (request) => request.includes("create a detailed summary") && !request.includes("For this reply only"),
  );

interface SentBlock {
  type: string;
  text?: string;
  id?: string;
  tool_use_id?: string;
}

/** The model's own words and calls, and the ids of the results, in order. */
export function outlineOf(request: string): string[] {
  const { messages } = JSON.parse(request) as { messages: { role: string; content: string | SentBlock[] }[] };
  return messages.flatMap(({ role, content }) =>
    (typeof content === "string" ? [] : content).flatMap((block) => {
      if (block.type === "tool_result") return `result ${block.tool_use_id}`;
      if (block.type === "tool_use") return JSON.stringify({ ...block, cache_control: undefined });
      return role === "assistant" && block.type === "text" ? `said ${block.text}` : [];
    }),
  );
}
