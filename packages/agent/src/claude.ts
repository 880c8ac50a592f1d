/** For the Claude Agent SDK, whose hooks can replace a successful result but cannot see the context. */
import {
  createSdkMcpServer,
  type HookCallback,
  type Options as QueryOptions,
  tool,
} from "@anthropic-ai/claude-agent-sdk";
import { Conversation } from "./conversation.ts";
import { fieldsOf } from "./describe.ts";
import { RECOVERY_INPUT } from "./recovery-tool.ts";
import { slotIn } from "./slots.ts";
import type { Options } from "./types.ts";

export interface ClaudeOptions extends Omit<Options, "recoveryToolName" | "numberedReads"> {
  /** Your word that no other `PostToolUse` hook, in the options, a settings file or a plugin, replaces a result. */
  otherHooksKeepResults?: boolean;
}

const SERVER = "tof";
const TOOL = "recover";
const RECOVERY_TOOL = `mcp__${SERVER}__${TOOL}`;

/** Not Read: Claude Code would number a marker as a line of the file. */
const FILTERED_TOOLS = "^(Bash|Grep|mcp__.*)$";
/** Above this, Claude Code saves a result to a file and shows only its start. */
const MAX_SHOWN_BYTES = 30_000;

/**
 * The options of one `query`, with tof's hook and recovery tool added.
 * @throws If another hook might redact results. Hooks run side by side on the original, so tof could undo that.
 */
export function withTof(query: QueryOptions, { otherHooksKeepResults, ...options }: ClaudeOptions = {}): QueryOptions {
  const source = otherHooksKeepResults ? undefined : sourceOfOtherHooks(query);
  if (source)
    throw new Error(
      `${source}, and tof could undo a redaction that such a hook makes. If none replaces a result, pass { otherHooksKeepResults: true }.`,
    );
  const conversation = new Conversation({ ...options, recoveryToolName: RECOVERY_TOOL });
  const isDenied = query.disallowedTools?.some((rule) => RECOVERY_TOOL.startsWith(rule.replace(/\*$/, "")));
  const hook = { matcher: FILTERED_TOOLS, hooks: [hookFor(conversation, !isDenied)] };
  return {
    ...query,
    hooks: { ...query.hooks, PostToolUse: [...(query.hooks?.PostToolUse ?? []), hook] },
    mcpServers: { ...query.mcpServers, [SERVER]: serverFor(conversation) },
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

function hookFor(conversation: Conversation, isRecoveryAllowed: boolean): HookCallback {
  return async (event) => {
    if (event.hook_event_name !== "PostToolUse") return {};
    const response = fieldsOf(event.tool_response);
    const slot = slotIn(event.tool_response);
    const isUnfinished = response.interrupted || response.backgroundTaskId != null || response.timedOutAfterMs != null;
    if (!slot || isUnfinished || response.isImage || response.persistedOutputPath) return {};
    const text = conversation.filter(
      {
        ...conversation.describe({ name: event.tool_name, input: event.tool_input }),
        id: event.tool_use_id,
        text: slot.text,
        // The event has no exit code. It means 0, except where Claude Code has explained another one away.
        exitCode: event.tool_name === "Bash" && response.returnCodeInterpretation == null ? 0 : null,
      },
      // A subagent may have a list of tools of its own.
      { canRecover: isRecoveryAllowed && event.agent_id === undefined, maxShownBytes: MAX_SHOWN_BYTES },
    );
    if (text === slot.text) return {};
    return { hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput: slot.with(text) } };
  };
}

function serverFor({ recoveryTool: { description, execute } }: Conversation): ReturnType<typeof createSdkMcpServer> {
  const recover = tool(
    TOOL,
    description,
    RECOVERY_INPUT,
    async (given) => ({ content: [{ type: "text", text: execute(given) }] }),
    {
      annotations: { readOnlyHint: true },
      alwaysLoad: true,
    },
  );
  return createSdkMcpServer({ name: SERVER, tools: [recover] });
}
