/** For the Vercel AI SDK. The filter sits in front of the model, so it sees exactly what each request holds. */
import { jsonSchema, type LanguageModelMiddleware, type ModelMessage, type Tool, tool, wrapLanguageModel } from "ai";
import { AI_FORMAT } from "./ai-format.ts";
import { Chats } from "./chats.ts";
import { recoveryToolOf } from "./recovery-tool.ts";
import { setupOf } from "./setup.ts";
import type { Options, Retirement, RetireOptions } from "./types.ts";

export interface Tof {
  /** The same model, with its tool results filtered. Your own messages keep the originals. */
  wrap(model: Parameters<typeof wrapLanguageModel>[0]["model"]): ReturnType<typeof wrapLanguageModel>;
  /** The recovery tool, to spread into your `tools`. */
  tools: Record<string, Tool>;
  /** If the context is over its budget: the messages with old results turned into stubs, and without reasoning. */
  retire(messages: readonly ModelMessage[], options: RetireOptions): Retirement<ModelMessage>;
}

/** One may serve any number of chats. */
export function createTof(options: Options = {}): Tof {
  const setup = setupOf(options);
  const chats = new Chats(setup, AI_FORMAT);
  const { name, description, parameters } = recoveryToolOf(setup);
  const middleware: LanguageModelMiddleware = {
    async transformParams({ params }) {
      const canRecover = params.tools?.some((offered) => offered.name === name) ?? false;
      // A prompt has its calls and results in the shape of the caller's messages.
      const prompt = chats.filter(params.prompt as ModelMessage[], canRecover) as typeof params.prompt;
      return { ...params, prompt };
    },
  };
  const recover = tool({
    description,
    inputSchema: jsonSchema(parameters),
    execute: (input, call) => chats.recover(input, call?.messages ?? []),
  });
  return {
    wrap: (model) => wrapLanguageModel({ model, middleware }),
    tools: { [name]: recover },
    retire: (messages, retireOptions) => chats.retire(messages, retireOptions),
  };
}
