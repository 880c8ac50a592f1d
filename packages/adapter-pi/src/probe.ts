import {
  type ClaimProbe,
  type ClaimSample,
  fieldOf,
  type Probe,
  type Probed,
  type Rig,
  textContent,
} from "@tof/adapter-kit";
import captured from "../../../fixtures/native/pi/v0-small.json";
import type { Extension, Handler, Tool } from "./hook.ts";

interface Played {
  toolName: string;
  input: object;
  /** The context already holds the same call and result. */
  isRepeat?: boolean;
}

const textIn = (answer: unknown): string | undefined =>
  textContent.safeParse(fieldOf(answer, "content")).data || undefined;

const messagesOf = (id: string, { toolName, input }: Played, result: object): object[] => [
  { role: "assistant", content: [{ type: "toolCall", id, name: toolName, arguments: input }] },
  { ...result, role: "toolResult", toolCallId: id, timestamp: Date.now() },
];

async function play(
  sample: Pick<ClaimSample, "session" | "cwd" | "output">,
  played: Played,
  rig: Rig,
): Promise<Probed> {
  const handlers = new Map<string, Handler>();
  const tools: Tool[] = [];
  const extension = (await rig.plugin()) as Extension;
  extension({ on: (name, handler) => handlers.set(name, handler), registerTool: (tool) => tools.push(tool) });
  const context = { cwd: sample.cwd, sessionManager: { getSessionId: () => sample.session } };
  const { toolName, input } = played;
  const event = { ...captured.payload.event, toolName, input, content: [{ type: "text", text: sample.output }] };

  const earlier = played.isRepeat ? messagesOf("earlier", played, event) : [];
  await handlers.get("context")?.({ messages: earlier }, context);
  const result = Object.assign({ ...event }, await handlers.get("tool_result")?.(event, context));
  const messages = [...earlier, ...messagesOf(event.toolCallId, played, result)];
  await handlers.get("context")?.({ messages }, context);
  return {
    shown: textIn(messages.at(-1)),
    follow: async ({ handle }) => textIn(await tools[0]?.execute("probe", { handle }, undefined, undefined, context)),
  };
}

export const probe: Probe = (sample, rig) =>
  play(sample, { toolName: "bash", input: { command: sample.command } }, rig);

function playedFor({ claim, subject }: ClaimSample): Played {
  if (claim === "search") return { toolName: "grep", input: { pattern: subject } };
  if (claim === "list") return { toolName: "find", input: { pattern: subject } };
  if (claim === "mcp") return { toolName: "mcp__doctor__probe", input: {} };
  // pi numbers no lines, so only a reference can shorten a read.
  return { toolName: "read", input: { path: subject }, isRepeat: true };
}

export const probeClaim: ClaimProbe = (sample, rig) => play(sample, playedFor(sample), rig);
