/**
 * Lists a conversation's results for a retirement, and puts stubs in their place.
 *
 * A row that is rebuilt loses what Claude Code had attached behind it, such as a folder's CLAUDE.md or a message that
 * the user typed during the call. Only the request shows that text, behind the last result of a batch. So a batch that
 * has any is rebuilt whole and gets the text back, and one that cannot be read exactly stays as it is.
 */
import type { ListedResult } from "../protocol.ts";
import { type Block, isAllText, textsOf } from "./blocks.ts";
import type { Row, RowResult } from "./runtime.ts";

/** The results of one reply's calls, which a request holds in one message. */
interface Batch {
  callIds: string[];
  /** What Claude Code attached behind them, or "". */
  attached: string;
}

export class History {
  private readonly results: RowResult[];
  /** By call. A result that has none cannot be rebuilt. */
  private readonly batches = new Map<string, Batch>();

  /** @param request The blocks of each message that the next request would hold. */
  constructor(
    private readonly rows: readonly Row[],
    request: readonly Block[][],
  ) {
    this.results = rows.flatMap(({ toolResults = [] }) => toolResults);
    const texts = new Map(this.results.map(({ tool_use_id, text }) => [tool_use_id, text]));
    // Some providers use an id again, and then it names no one result.
    if (texts.size < this.results.length) return;
    for (const batch of request.flatMap((blocks) => batchesIn(blocks, texts)))
      for (const id of batch.callIds) this.batches.set(id, batch);
  }

  list(): ListedResult[] {
    const calls = new Map(this.rows.flatMap(({ toolUses }) => toolUses).map((use) => [use.tool_use_id, use]));
    const lastReply = this.rows.findLastIndex(({ role }) => role === "assistant");
    return this.rows.flatMap(({ toolResults = [] }, at) =>
      toolResults.map(({ tool_use_id: id, text, isError }) => ({
        name: calls.get(id)?.tool ?? "",
        args: calls.get(id)?.input,
        text,
        isError,
        isAnswered: at < lastReply,
        mustStay: !this.batches.has(id) || toolResults.length > 1,
      })),
    );
  }

  /** The conversation with these stubs, and without any thinking, which is valid only behind unchanged messages. */
  withStubs(stubs: readonly { index: number; text: string }[]): Row[] {
    const stubOf = new Map(stubs.map(({ index, text }) => [this.results[index]?.tool_use_id ?? "", text]));
    return this.rows.filter((row) => !isThinking(row)).map((row) => this.rebuilt(row, stubOf));
  }

  private rebuilt(row: Row, stubOf: ReadonlyMap<string, string>): Row {
    const { toolResults = [] } = row;
    const batch = this.batches.get(toolResults[0]?.tool_use_id ?? "");
    if (!batch?.callIds.some((id) => stubOf.has(id))) return row;
    const isLast = toolResults.some(({ tool_use_id }) => tool_use_id === batch.callIds.at(-1));
    return {
      role: "user",
      text: isLast ? batch.attached : "",
      toolUses: [],
      toolResults: toolResults.map(({ tool_use_id, text, isError }) => ({
        tool_use_id,
        text: stubOf.get(tool_use_id) ?? text,
        isError,
      })),
    };
  }
}

const isThinking = ({ role, text, toolUses }: Row): boolean =>
  role === "assistant" && text === "" && toolUses.length === 0;

/** Where nothing is attached, each result is a batch of its own, so that one with an image holds no other back. */
function batchesIn(blocks: readonly Block[], texts: ReadonlyMap<string, string>): Batch[] {
  const results = blocks.flatMap((block) => {
    const id = block.tool_use_id ?? "";
    return block.type === "tool_result"
      ? { id, isAllText: isAllText(block), attached: attachedTo(block, texts.get(id)) }
      : [];
  });
  if (results.length < blocks.length || results.some(({ attached }) => attached === undefined)) return [];
  const attached = results.flatMap((result) => result.attached || []).join("\n\n");
  if (attached === "") return results.flatMap(({ id, isAllText }) => (isAllText ? { callIds: [id], attached } : []));
  return results.every(({ isAllText }) => isAllText) ? [{ callIds: results.map(({ id }) => id), attached }] : [];
}

/** What follows a result's own text in the request. `undefined` if the request does not begin with that text. */
function attachedTo(block: Block, ownText: string | undefined): string | undefined {
  const sent = textsOf(block).join("\n").trim();
  const own = ownText?.trim();
  return own !== undefined && sent.startsWith(own) ? sent.slice(own.length).trim() : undefined;
}
