import {
  type Content,
  callsOf,
  type Protocol,
  type Script,
  type ScriptedModel,
  startModel,
  textOf,
} from "./scripted-model.ts";

interface Request {
  model: string;
  tools?: unknown[];
  messages: { role: string; content: Content; tool_call_id: string }[];
}

/** OpenCode 2 asks for a summary with its tools still on offer, and refuses one that lacks the template's headings. */
const summaryTemplateIn = ({ messages }: Request): string | undefined =>
  /<template>\n(## [\s\S]*)<\/template>/.exec(textOf(messages.at(-1)?.content))?.[1];

const protocol: Protocol<Request> = {
  path: /^\/v1\/chat\/completions$/,
  read: (request) => ({
    prompt: textOf(request.messages.find(({ role }) => role === "user")?.content),
    offersTools: !!request.tools?.length && !summaryTemplateIn(request),
    results: request.messages
      .filter(({ role }) => role === "tool")
      .map(({ tool_call_id, content }) => ({ id: tool_call_id, text: textOf(content), isError: false })),
  }),
  answer(step, turn, request, promptTokens) {
    const chunk = { id: `chat_${turn}`, object: "chat.completion.chunk", created: 1, model: request.model };
    const calls = (step ? callsOf(step) : []).map(({ tool, input }, index) => ({
      index,
      id: `call_${turn}_${index}`,
      type: "function",
      function: { name: tool, arguments: JSON.stringify(input) },
    }));
    const said = step
      ? { tool_calls: calls, content: step.says, reasoning_content: step.thinks }
      : { content: summaryTemplateIn(request) ?? "done" };
    return [
      { ...chunk, choices: [{ index: 0, delta: { role: "assistant", ...said }, finish_reason: null }] },
      {
        ...chunk,
        choices: [{ index: 0, delta: {}, finish_reason: step ? "tool_calls" : "stop" }],
        usage: { prompt_tokens: promptTokens, completion_tokens: 1, total_tokens: promptTokens + 1 },
      },
      "[DONE]",
    ];
  },
};

/** Speaks OpenAI's streaming Chat Completions API, at `${url}/v1`. */
export const startChatModel = (script: Script): Promise<ScriptedModel> => startModel(protocol, script);
