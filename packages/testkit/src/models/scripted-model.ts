import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** A tool result as the runtime sent it to the model. `isError` is false where the protocol has no such flag. */
export interface ToolReply {
  text: string;
  isError: boolean;
}

export interface Step {
  tool: string;
  /** A string is for a tool that takes free text. */
  input: Record<string, unknown> | string;
  /** Further calls in the same reply. For the chat and messages models, as is the next field. */
  alongside?: Step[];
  /** The size of the context that the reply reports. One near the model's limit makes a runtime compact. */
  contextTokens?: number;
  /** What the reply thinks and says before its calls. For the chat and messages models. */
  thinks?: string;
  says?: string;
}

/** The model's next call, given its conversation's first message and its results so far. `undefined` ends its turn. */
export type Script = ((replies: ToolReply[], prompt: string) => Step | undefined) & { reportsTrueUsage?: boolean };

/** About what a provider counts for JSON that holds code and logs. */
const CHARACTERS_PER_TOKEN = 3;

/** The same script, from a model that reports a usage which follows each request's size. */
export const withTrueUsage = (script: Script): Script =>
  Object.assign((replies: ToolReply[], prompt: string) => script(replies, prompt), { reportsTrueUsage: true });

export const inTurn =
  (...steps: Step[]): Script =>
  (replies) =>
    steps[replies.length];

/** Like `inTurn`, but it counts for itself, so it goes on after a compaction or a resume. */
export function oneByOne(...steps: (Step | undefined)[]): Script {
  const rest = [...steps];
  return () => rest.shift();
}

export const callsOf = (step: Step): Step[] => [step, ...(step.alongside ?? [])];

export interface ScriptedModel {
  url: string;
  /** Every result that reached the model, in any conversation, in order. */
  replies: ToolReply[];
  /** The results that each request held. */
  contexts: ToolReply[][];
  /** The body of every request. */
  requests: string[];
  close(): void;
}

/** One provider's wire format. */
export interface Protocol<Request> {
  path: RegExp;
  read(request: Request): { prompt: string; offersTools: boolean; results: (ToolReply & { id: string })[] };
  /** The events of one streamed answer. Those with a `type` are sent under that name. */
  answer(
    step: Step | undefined,
    turn: number,
    request: Request,
    contextTokens: number,
  ): (Record<string, unknown> | string)[];
}

export type Content = string | { text?: string }[] | null | undefined;

export const textOf = (content: Content): string =>
  typeof content === "string" ? content : (content ?? []).map((part) => part.text ?? "").join("\n");

const MAX_REQUESTS = 50;

/** Counted across models, so that a resumed session gets no call id twice. */
let turns = 0;

/** A model on loopback that follows a script. */
export async function startModel<Request>(protocol: Protocol<Request>, script: Script): Promise<ScriptedModel> {
  const replies: ToolReply[] = [];
  const contexts: ToolReply[][] = [];
  const requests: string[] = [];
  const seen = new Set<string>();
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming);
    if (!protocol.path.test(incoming.url ?? "") || requests.push(body) > MAX_REQUESTS) {
      response.writeHead(404).end();
      return;
    }
    const request = JSON.parse(body) as Request;
    const { prompt, offersTools, results } = protocol.read(request);
    const history = results.map(({ id, ...reply }) => {
      if (!seen.has(id)) replies.push(reply);
      seen.add(id);
      return reply;
    });
    contexts.push(history);
    const step = offersTools ? script(history, prompt) : undefined;
    const contextTokens =
      step?.contextTokens ?? (script.reportsTrueUsage ? Math.round(body.length / CHARACTERS_PER_TOKEN) : 10);
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of protocol.answer(step, ++turns, request, contextTokens)) {
      if (typeof event === "string") response.write(`data: ${event}\n\n`);
      else response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    replies,
    contexts,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}
