/** The calls and events of Claude Code's module API that tof relies on. The API is early access. */
import type { Block } from "./blocks.ts";
import type { Compaction, Launch, Row } from "./runtime.ts";

type Piece = { stream: "stdout" | "stderr"; text: string } | { exit: unknown };
type Token = { token: string };

export interface Api {
  plugin: { root: string };
  session: {
    id(): Promise<string>;
    cwd(): Promise<string>;
    info(): Promise<{ transcriptPath: string }>;
    version(): Promise<{ version: string }>;
    usage(query: { breakdown: "summary" }): Promise<{
      context: { breakdown: { totalTokens: number; maxTokens: number; autoCompactThreshold?: number } };
    }>;
    compact(): Promise<unknown>;
    messages(query: { as: "api"; agentId?: string }): Promise<{ content: Block[] }[] | { deny: string }>;
    messages(query: { agentId?: string; last: number }): Promise<Row[] | { deny: string }>;
  };
  agent: { list(): Promise<{ id: string; tokenCount: number }[]> };
  command: { run(command: { command: string }): Promise<unknown> };
  process: {
    hookEnv(): Promise<Record<string, string>>;
    run(
      argv: string[],
      options: Omit<Launch, "argv"> & { stdin: string; timeoutMs: number },
    ): Promise<{ stdout: string }>;
    /** This and the next three are missing from 2.1.328. */
    open(launch: Launch): Promise<Token>;
    send(piece: Token & { text: string }): Promise<void>;
    read(child: Token): Promise<Piece>;
    close(child: Token): Promise<void>;
  };
  env: {
    get(name: string): Promise<string | undefined>;
    set(name: string, value: string | undefined): Promise<unknown>;
  };
  clock: { after(milliseconds: number, then: () => void): { cancel(): void } };
  ui: { invalidate(event: "ui.render"): void; log(text: string): void };
  tool: {
    list(): Promise<{ name: string }[]>;
    register(tool: { name: string; description: string; inputSchema: object; isDeferred: boolean }): Promise<unknown>;
  };
}

interface Events {
  "session.start": { isInteractive: boolean };
  "session.compact": Compaction;
  "turn.start": object;
  "tool.offer": { tool: string; agentId?: string };
  "ui.render": { props: { modes: readonly string[] } };
  "classic.SessionStart": { source: string; prompt_cache_likely_expired?: boolean };
  "session.append": { agentId?: string; message: { content: Block[] } };
  "session.end": { sessionId: string };
  "tool.call": Record<string, unknown>;
  "classic.PostToolUse": { tool_use_id: string; tool_response: Record<string, unknown> };
}

type Handler<Name extends keyof Events> = (
  $: Api,
  event: Events[Name],
  next: (event: Events[Name]) => Promise<{ isOffered?: boolean }>,
) => unknown;

export interface On {
  <Name extends keyof Events>(name: Name, handler: Handler<Name>): unknown;
  <Name extends keyof Events>(name: Name, matcher: object, handler: Handler<Name>): unknown;
}
