/** For LangChain. The filter sits in front of the model, so it sees exactly what each request holds. */
import { type AgentMiddleware, type BaseMessage, createMiddleware, tool } from "langchain";
import { Chats } from "./chats.ts";
import { LANGCHAIN_FORMAT } from "./langchain-format.ts";
import { fieldsOf } from "./outputs.ts";
import { recoveryToolOf } from "./recovery-tool.ts";
import { setupOf } from "./setup.ts";
import type { Options, Retirement, RetireOptions } from "./types.ts";

export interface TofMiddleware extends AgentMiddleware {
  /** If the context is over its budget: the messages with old results turned into stubs, and without thinking. */
  retire(messages: readonly BaseMessage[], options: RetireOptions): Retirement<BaseMessage>;
}

/** Filters tool results and adds the recovery tool. Put it last, behind any middleware that edits messages. */
export function tofMiddleware(options: Options = {}): TofMiddleware {
  const setup = setupOf(options);
  const chats = new Chats(setup, LANGCHAIN_FORMAT);
  const { name, description, parameters } = recoveryToolOf(setup);
  const recover = tool((input, runtime) => chats.recover(input, messagesOf(runtime)), {
    name,
    description,
    schema: parameters,
  });
  const middleware = createMiddleware({
    name: "tof",
    tools: [recover],
    wrapModelCall(request, handler) {
      const canRecover = request.tools.some((offered) => fieldsOf(offered).name === name);
      return handler({ ...request, messages: chats.filter(request.messages, canRecover) });
    },
  });
  return { ...middleware, retire: (messages, retireOptions) => chats.retire(messages, retireOptions) };
}

/** An agent hands its state to each tool. */
function messagesOf(runtime: unknown): BaseMessage[] {
  const { messages } = fieldsOf(fieldsOf(runtime).state);
  return Array.isArray(messages) ? messages : [];
}
