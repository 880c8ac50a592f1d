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
import type { Extension, Handler, Tool } from "./api.ts";

interface Played {
  toolName: string;
  input: object;
}

const textIn = (answer: unknown): string | undefined =>
  textContent.safeParse(fieldOf(answer, "content")).data || undefined;

async function play(
  sample: Pick<ClaimSample, "session" | "cwd" | "output">,
  played: Played,
  rig: Rig,
): Promise<Probed> {
  const handlers = new Map<string, Handler>();
  const tools: Tool[] = [];
  const extension = (await rig.plugin()) as Extension;
  extension({
    on: (name, handler) => handlers.set(name, handler),
    registerTool: (tool) => tools.push(tool),
    getActiveTools: () => tools.map(({ name }) => name),
  });
  const sessionManager = { getSessionId: () => sample.session, getSessionFile: () => undefined, getEntries: () => [] };
  const context = { cwd: sample.cwd, sessionManager };
  await handlers.get("session_start")?.({}, context);
  const { toolName, input } = played;
  const event = { ...captured.payload.event, toolName, input, content: [{ type: "text", text: sample.output }] };
  return {
    shown: textIn((await handlers.get("tool_result")?.(event, context)) ?? event),
    follow: async ({ handle }) => textIn(await tools[0]?.execute("probe", { handle }, undefined, undefined, context)),
  };
}

export const probe: Probe = (sample, rig) =>
  play(sample, { toolName: "bash", input: { command: sample.command } }, rig);

function playedFor({ claim, subject }: ClaimSample): Played {
  if (claim === "search") return { toolName: "grep", input: { pattern: subject } };
  if (claim === "list") return { toolName: "find", input: { pattern: subject } };
  return { toolName: "mcp__doctor__probe", input: {} };
}

export const probeClaim: ClaimProbe = (sample, rig) => play(sample, playedFor(sample), rig);
