/** The part of pi's extension API that tof uses. Version 0.73 lacks what is optional. */

export interface Context {
  cwd: string;
  model?: { provider: string; id: string } | undefined;
  sessionManager: { getSessionId(): string; getSessionFile(): string | undefined; getEntries(): unknown[] };
  ui?: { notify(message: string, level: string): void };
  getContextUsage?(): { tokens: number | null; contextWindow: number } | undefined;
}

export type Handler = (event: Record<string, unknown>, context: Context) => Promise<unknown>;

export interface Tool {
  name: string;
  label: string;
  execute(id: string, input: unknown, signal: unknown, onUpdate: unknown, context: Context): Promise<object>;
}

interface Reserve {
  reserveTokens?: number;
}

interface Settings {
  compaction?: Reserve & { enabled?: boolean; modelOverrides?: Record<string, Reserve> };
}

export interface Pi {
  on(event: string, handler: Handler): void;
  registerTool(tool: Tool): void;
  getActiveTools(): string[];
  getSettings?(): Settings;
}

export type Extension = (pi: Pi) => void;
