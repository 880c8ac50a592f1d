import type { Content, Protocol, Script, ScriptedModel, Step } from "./scripted-model.ts";
import { startModel, textOf } from "./scripted-model.ts";

interface Request {
  tools?: unknown[];
  input: { type: string; role?: string; content?: Content; output?: Content; call_id: string }[];
}

function itemOf(step: Step | undefined, turn: number): object {
  if (!step)
    return { type: "message", role: "assistant", id: `msg_${turn}`, content: [{ type: "output_text", text: "done" }] };
  const [name, namespace] = step.tool.split(".").reverse();
  const call = { call_id: `call_${turn}`, name, namespace };
  return typeof step.input === "string"
    ? { type: "custom_tool_call", ...call, input: step.input }
    : { type: "function_call", ...call, arguments: JSON.stringify(step.input) };
}

const protocol: Protocol<Request> = {
  path: /^\/v1\/responses$/,
  read: ({ tools, input }) => ({
    prompt: textOf(input.findLast(({ role }) => role === "user")?.content),
    offersTools: !!tools?.length || input.some(({ type }) => type === "additional_tools"),
    results: input
      .filter(({ type }) => type.endsWith("_call_output"))
      .map(({ call_id, output }) => ({ id: call_id, text: textOf(output), isError: false })),
  }),
  answer(step, turn) {
    const response = { id: `resp_${turn}`, usage: { input_tokens: 10, output_tokens: 1, total_tokens: 11 } };
    return [
      { type: "response.created", response },
      { type: "response.output_item.done", item: itemOf(step, turn) },
      { type: "response.completed", response },
    ];
  },
};

/** Speaks OpenAI's streaming Responses API, at `${url}/v1`. A step's tool may be `NAMESPACE.NAME`. */
export const startResponsesModel = (script: Script): Promise<ScriptedModel> => startModel(protocol, script);
