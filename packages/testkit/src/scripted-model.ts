import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** A tool result as the runtime sent it to the model. */
export interface ToolReply {
  text: string;
  isError: boolean;
}

export interface Step {
  tool: string;
  input: Record<string, unknown>;
}

/** The model's next call, given its conversation's first message and its results so far. `undefined` ends its turn. */
export type Script = (replies: ToolReply[], prompt: string) => Step | undefined;

export interface ScriptedModel {
  url: string;
  /** Every result that reached the model, in any conversation, in order. */
  replies: ToolReply[];
  /** The body of every request. */
  requests: string[];
  close(): void;
}

interface Block {
  type: string;
  text?: string;
  content?: string | Block[];
  tool_use_id?: string;
  is_error?: boolean;
}

interface Request {
  model: string;
  tools?: unknown[];
  messages: { content: string | Block[] }[];
}

const MAX_REQUESTS = 50;

const textOf = (content: string | Block[] = ""): string =>
  typeof content === "string" ? content : content.map((block) => block.text ?? "").join("\n");

/** A model on loopback that speaks Anthropic's streaming Messages API and follows a script. */
export async function startMessagesModel(script: Script): Promise<ScriptedModel> {
  const replies: ToolReply[] = [];
  const requests: string[] = [];
  const seen = new Set<string | undefined>();
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming);
    if (!/^\/v1\/messages(?:\?|$)/.test(incoming.url ?? "") || requests.push(body) > MAX_REQUESTS) {
      response.writeHead(404).end();
      return;
    }
    const { model, tools, messages } = JSON.parse(body) as Request;
    const results = messages
      .flatMap(({ content }) => (typeof content === "string" ? [] : content))
      .filter(({ type }) => type === "tool_result");
    const history = results.map((block) => {
      const reply = { text: textOf(block.content), isError: block.is_error === true };
      if (!seen.has(block.tool_use_id)) replies.push(reply);
      seen.add(block.tool_use_id);
      return reply;
    });
    const step = tools?.length ? script(history, textOf(messages[0]?.content)) : undefined;
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of eventsOf(model, requests.length, step))
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    replies,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}

function eventsOf(model: string, turn: number, step: Step | undefined): ({ type: string } & Record<string, unknown>)[] {
  const usage = { input_tokens: 10, output_tokens: 1 };
  const [block, delta] = step
    ? [
        { type: "tool_use", id: `toolu_${turn}`, name: step.tool, input: {} },
        { type: "input_json_delta", partial_json: JSON.stringify(step.input) },
      ]
    : [
        { type: "text", text: "" },
        { type: "text_delta", text: "done" },
      ];
  return [
    {
      type: "message_start",
      message: { id: `msg_${turn}`, type: "message", role: "assistant", model, content: [], stop_reason: null, usage },
    },
    { type: "content_block_start", index: 0, content_block: block },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: step ? "tool_use" : "end_turn" }, usage },
    { type: "message_stop" },
  ];
}
