/** A tool's response as Claude Code's `PostToolUse` hook has it. */
import type { PostToolUseHookInput } from "@anthropic-ai/claude-agent-sdk";
import type { Call } from "@tof/pipeline";
import { describeCall } from "./describe.ts";
import { fieldsOf, mapOutput } from "./outputs.ts";
import { filterOnce } from "./results.ts";
import type { Setup } from "./setup.ts";

/**
 * After the hooks, Claude Code saves a result with more characters than this to a file, and shows a preview.
 * Grep's is 20,000, less room for the lines that follow its hits. Bash's output is saved before the hooks.
 */
const GREP_LIMIT = 19_800;
const MCP_LIMIT = 50_000;
const PREVIEW_CHARACTERS = 2000;

/** The response to show, which is the event's own if nothing changes. */
export function filterResponse(
  { tool_name: name, tool_input: input, tool_response: response, tool_use_id: id }: PostToolUseHookInput,
  setup: Setup,
  delivery: Pick<Call, "cannotRecover" | "isInTranscript">,
): unknown {
  const { backgroundTaskId, timedOutAfterMs, isImage, persistedOutputPath, returnCodeInterpretation } =
    fieldsOf(response);
  if (backgroundTaskId != null || timedOutAfterMs != null || isImage || persistedOutputPath) return response;
  // The event has no exit code. It means 0, except where Claude Code has explained another one away.
  const exitCode = name === "Bash" && returnCodeInterpretation == null ? 0 : null;
  const call = describeCall({ name, input }, setup);
  const blocks = Array.isArray(response) ? response : [];
  const inLaterBlocks = blocks
    .filter((block) => fieldsOf(block).type === "text")
    .slice(1)
    .reduce((sum, { text }) => sum + String(text).length, 0);

  return mapOutput(response, (output) => {
    const { text } = output;
    const isPreviewed = text.length + inLaterBlocks > (name === "Grep" ? GREP_LIMIT : MCP_LIMIT);
    // Shortening the first block could bring all of the others into view.
    if (isPreviewed && inLaterBlocks > 0) return text;
    const cut = isPreviewed ? { wouldRead: previewOf(text), readWhole: () => text } : undefined;
    return filterOnce({ ...call, ...output, id, exitCode }, setup, { ...delivery, cut });
  });
}

/** Its whole lines. Claude Code adds a few words, so a text that beats this beats what the model would read. */
function previewOf(text: string): string {
  const lineEnd = text.lastIndexOf("\n", PREVIEW_CHARACTERS);
  return text.slice(0, lineEnd > PREVIEW_CHARACTERS / 2 ? lineEnd : PREVIEW_CHARACTERS);
}
