import { type Content, type Protocol, type Script, type ScriptedModel, startModel, textOf } from "./scripted-model.ts";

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

const protocol: Protocol<Request> = {
  path: /^\/v1\/messages(?:\?|$)/,
  read: ({ tools, messages }) => ({
    prompt: textOf(messages[0]?.content),
    offersTools: !!tools?.length,
    results: messages
      .flatMap(({ content }) => (typeof content === "string" ? [] : content))
      .filter(({ type }) => type === "tool_result")
      .map((block) => ({ id: block.tool_use_id, text: textOf(block.content), isError: block.is_error === true })),
  }),
  answer(step, turn, { model }) {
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
    const message = { id: `msg_${turn}`, type: "message", role: "assistant", model, content: [], stop_reason: null };
    return [
      { type: "message_start", message: { ...message, usage } },
      { type: "content_block_start", index: 0, content_block: block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: step ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
  },
};

/** Speaks Anthropic's streaming Messages API. */
export const startMessagesModel = (script: Script): Promise<ScriptedModel> => startModel(protocol, script);
