/** For the Claude Agent SDK, whose hooks can replace a successful result before it enters the transcript. */
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  type AgentDefinition,
  createSdkMcpServer,
  type HookCallback,
  type HookCallbackMatcher,
  type HookEvent,
  type PostToolUseHookInput,
  type Options as QueryOptions,
  tool,
} from "@anthropic-ai/claude-agent-sdk";
import { bestEffort, followsConversation } from "@tof/pipeline";
import { filterResponse } from "./claude-results.ts";
import { answerRecovery, RECOVERY_DESCRIPTION, RECOVERY_INPUT } from "./recovery-tool.ts";
import { type Setup, setupOf } from "./setup.ts";
import { fileStore } from "./stores.ts";
import type { Options } from "./types.ts";

export interface ClaudeOptions extends Omit<Options, "recoveryToolName" | "numberedReads"> {
  /** Your word that no other `PostToolUse` hook, in the options, a settings file or a plugin, replaces a result. */
  otherHooksKeepResults?: boolean;
}

const SERVER = "tof";
const TOOL = "recover";
const RECOVERY_TOOL = `mcp__${SERVER}__${TOOL}`;
const FOOTER_HANDLE = /(?<=mcp__tof__recover )\d{15}/g;
/** Beside a project's transcripts. */
const ORIGINALS_FOLDER = "tof-originals";

/** Not Read: Claude Code would number a marker as a line of the file. */
const FILTERED_TOOLS = "^(Bash|Grep|mcp__.*)$";

/**
 * The options of one `query`, with tof's hooks and recovery tool added.
 * @throws If another hook might redact results. Hooks run side by side on the original, so tof could undo that.
 */
export function withTof(query: QueryOptions, { otherHooksKeepResults, ...options }: ClaudeOptions = {}): QueryOptions {
  const source = otherHooksKeepResults ? undefined : sourceOfOtherHooks(query);
  if (source)
    throw new Error(
      `${source}, and tof could undo a redaction that such a hook makes. If none replaces a result, pass { otherHooksKeepResults: true }.`,
    );
  const setup = setupOf({ ...options, recoveryToolName: RECOVERY_TOOL });
  const isInTranscript = query.persistSession !== false;
  const storesBesideTranscript = !options.store && isInTranscript && followsConversation(setup.settings.config);
  // A session store lets another machine resume the session, and that has no originals from here.
  const wouldLoseOriginals = query.sessionStore !== undefined && !options.store;

  let hasStarted = false;
  const start: HookCallback = async ({ transcript_path }) => {
    if (hasStarted) return {};
    hasStarted = true;
    if (storesBesideTranscript) setup.store = fileStore(join(dirname(transcript_path), ORIGINALS_FOLDER));
    bestEffort(() => renewOriginals(transcript_path, setup));
    return {};
  };
  const filter: HookCallback = async (event, ...rest) => {
    if (event.hook_event_name !== "PostToolUse") return {};
    await start(event, ...rest);
    const cannotRecover = wouldLoseOriginals || !isRecoveryOffered(query, event);
    const updatedToolOutput = filterResponse(event, setup, { cannotRecover, isInTranscript });
    if (updatedToolOutput === event.tool_response) return {};
    return { hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput } };
  };

  const after = (name: HookEvent, hook: HookCallbackMatcher): HookCallbackMatcher[] => [
    ...(query.hooks?.[name] ?? []),
    hook,
  ];
  return {
    ...query,
    hooks: {
      ...query.hooks,
      UserPromptSubmit: after("UserPromptSubmit", { hooks: [start] }),
      // A resumed turn can go on without a prompt.
      PreToolUse: after("PreToolUse", { matcher: RECOVERY_TOOL, hooks: [start] }),
      PostToolUse: after("PostToolUse", { matcher: FILTERED_TOOLS, hooks: [filter] }),
    },
    mcpServers: { ...query.mcpServers, [SERVER]: serverFor(setup) },
    allowedTools: [...(query.allowedTools ?? []), RECOVERY_TOOL],
  };
}

function sourceOfOtherHooks({
  hooks,
  settingSources,
  settings,
  plugins,
  env = process.env,
}: QueryOptions): string | undefined {
  if (hooks?.PostToolUse?.length) return "The options hold another PostToolUse hook";
  if (settingSources?.length !== 0) return "Without settingSources: [], settings files may hold hooks";
  if (typeof settings === "string" || settings?.hooks || settings?.enabledPlugins) return "The settings may hold hooks";
  return plugins?.length || env.CLAUDE_CODE_PLUGIN_DIRS ? "A plugin may hold hooks" : undefined;
}

/** So that they last for as long as the session, or a fork of it, is resumed. */
function renewOriginals(transcript: string, { store, caller }: Setup): void {
  store.keepAlive?.(caller.session, [...new Set(readFileSync(transcript, "utf8").match(FOOTER_HANDLE))]);
}

const namesRecoveryTool = (rule: string): boolean =>
  rule.endsWith("*") ? RECOVERY_TOOL.startsWith(rule.slice(0, -1)) : [RECOVERY_TOOL, `mcp__${SERVER}`].includes(rule);

const allowsRecovery = ({ tools, disallowedTools = [] }: Pick<AgentDefinition, "tools" | "disallowedTools">): boolean =>
  (tools?.some(namesRecoveryTool) ?? true) && !disallowedTools.some(namesRecoveryTool);

/** An agent has tools of its own, on the main thread too. They are known only for one that the options define. */
function isRecoveryOffered(query: QueryOptions, { agent_id, agent_type }: PostToolUseHookInput): boolean {
  const { disallowedTools = [], settings, agents = {} } = query;
  const denied = (typeof settings === "object" && settings.permissions?.deny) || [];
  if ([...disallowedTools, ...denied].some(namesRecoveryTool)) return false;
  if (agent_type === undefined) return agent_id === undefined;
  const agent = Object.hasOwn(agents, agent_type) ? agents[agent_type] : undefined;
  return agent !== undefined && allowsRecovery(agent);
}

function serverFor(setup: Setup): ReturnType<typeof createSdkMcpServer> {
  const recover = tool(
    TOOL,
    RECOVERY_DESCRIPTION,
    RECOVERY_INPUT,
    async (input) => ({ content: [{ type: "text", text: answerRecovery(input, setup) }] }),
    { annotations: { readOnlyHint: true }, alwaysLoad: true },
  );
  return createSdkMcpServer({ name: SERVER, tools: [recover] });
}
