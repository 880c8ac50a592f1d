import {
  type Content,
  callsOf,
  type Protocol,
  type Script,
  type ScriptedModel,
  startModel,
  textOf,
} from "./scripted-model.ts";

interface Block {
  type: string;
  text?: string;
  content?: Content;
  tool_use_id: string;
  is_error?: boolean;
}

interface Request {
  model: string;
  tools?: unknown[];
  messages: { content: string | Block[] }[];
}

interface Streamed {
  block: object;
  deltas: object[];
}

const wordsOf = (text: string | undefined): Streamed[] =>
  text === undefined ? [] : [{ block: { type: "text", text: "" }, deltas: [{ type: "text_delta", text }] }];

function thinkingOf(thinking: string | undefined): Streamed[] {
  if (thinking === undefined) return [];
  const deltas = [
    { type: "thinking_delta", thinking },
    { type: "signature_delta", signature: "c2lnbmVk" },
  ];
  return [{ block: { type: "thinking", thinking: "", signature: "" }, deltas }];
}

const protocolOf = (lastWords: string): Protocol<Request> => ({
  path: /^\/v1\/messages(?:\?|$)/,
  read: ({ tools, messages }) => ({
    prompt: textOf(messages[0]?.content),
    offersTools: !!tools?.length,
    results: messages
      .flatMap(({ content }) => (typeof content === "string" ? [] : content))
      .filter(({ type }) => type === "tool_result")
      .map((block) => ({ id: block.tool_use_id, text: textOf(block.content), isError: block.is_error === true })),
  }),
  answer(step, turn, { model }, contextTokens) {
    const usage = { input_tokens: contextTokens, output_tokens: 1 };
    const calls = (step ? callsOf(step) : []).map(({ tool, input }, index) => ({
      block: { type: "tool_use", id: `toolu_${turn}_${index}`, name: tool, input: {} },
      deltas: [{ type: "input_json_delta", partial_json: JSON.stringify(input) }],
    }));
    const blocks = [...thinkingOf(step?.thinks), ...wordsOf(step ? step.says : lastWords), ...calls];
    const message = { id: `msg_${turn}`, type: "message", role: "assistant", model, content: [], stop_reason: null };
    return [
      { type: "message_start", message: { ...message, usage } },
      ...blocks.flatMap(({ block, deltas }, index) => [
        { type: "content_block_start", index, content_block: block },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ]),
      { type: "message_delta", delta: { stop_reason: step ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
  },
});

/** Speaks Anthropic's streaming Messages API. @param lastWords What it says where it calls no tool. */
export const startMessagesModel = (script: Script, lastWords = "done"): Promise<ScriptedModel> =>
  startModel(protocolOf(lastWords), script);
