/** For the Vercel AI SDK. The filter sits in front of the model, so it sees exactly what each request holds. */
import { jsonSchema, type LanguageModelMiddleware, type Tool, tool, wrapLanguageModel } from "ai";
import { Conversation } from "./conversation.ts";
import { type Found, replacementsFor } from "./request.ts";
import { type Slot, slotIn, within } from "./slots.ts";
import type { Options } from "./types.ts";

type Request = Parameters<NonNullable<LanguageModelMiddleware["transformParams"]>>[0]["params"];
type Prompt = Request["prompt"];
type ResultPart = Extract<Extract<Prompt[number], { role: "tool" }>["content"][number], { type: "tool-result" }>;

export interface Tof {
  /** The same model, with its tool results filtered. Your own messages keep the originals. */
  wrap(model: Parameters<typeof wrapLanguageModel>[0]["model"]): ReturnType<typeof wrapLanguageModel>;
  /** The recovery tool, to spread into your `tools`. */
  tools: Record<string, Tool>;
}

/** Make one for the process, and not one for each request: it remembers what the model was shown. */
export function createTof(options: Options = {}): Tof {
  const conversation = new Conversation(options);
  const { name, description, parameters, execute } = conversation.recoveryTool;
  const middleware: LanguageModelMiddleware = {
    async transformParams({ params }) {
      const canRecover = params.tools?.some((offered) => offered.name === name) ?? false;
      const replacements = replacementsFor(conversation, resultsIn(params.prompt), canRecover);
      const prompt = params.prompt.map((message) => {
        if (message.role !== "tool") return message;
        const content = message.content.map((part) => (part.type === "tool-result" && replacements.get(part)) || part);
        return { ...message, content };
      });
      return { ...params, prompt };
    },
  };
  return {
    wrap: (model) => wrapLanguageModel({ model, middleware }),
    tools: { [name]: tool({ description, inputSchema: jsonSchema(parameters), execute: (input) => execute(input) }) },
  };
}

function resultsIn(prompt: Prompt): Found<ResultPart>[] {
  const inputs = new Map<string, unknown>();
  const found: Found<ResultPart>[] = [];
  for (const { role, content } of prompt) {
    if (role === "system") continue;
    for (const part of content) {
      if (part.type === "tool-call") inputs.set(part.toolCallId, part.input);
      if (part.type !== "tool-result" || role !== "tool") continue;
      const { toolCallId: id, toolName: name, output } = part;
      const failed = output.type.startsWith("error") || output.type === "execution-denied";
      found.push({
        part,
        id,
        call: { name, input: inputs.get(id) },
        slot: slotOf(part),
        failed,
      });
    }
  }
  return found;
}

function slotOf(part: ResultPart): Slot<ResultPart> | undefined {
  const { output } = part;
  if (!("value" in output)) return undefined;
  return within(slotIn(output.value), (value) => ({ ...part, output: { ...output, value } as ResultPart["output"] }));
}
