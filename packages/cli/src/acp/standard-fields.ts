import type { ShellCall, ShellResult } from "@tof/acp";
import { valueAt } from "./frames.ts";
import type { Change } from "./set-fields.ts";

const UPDATE = ["params", "update"];
const PERMISSION = ["params", "toolCall"];
const TERMINAL_FIELDS = ["terminal_info", "terminal_output", "terminal_output_delta", "terminal_exit"];

/**
 * For a client that did not ask for terminal output. The proxy asked in its name, so the agent sends the text in
 * `_meta` and names a terminal that this client does not have. This puts the text where every client looks.
 */
export class StandardFields {
  private readonly withTerminal = new WeakSet<ShellCall>();
  private agentUsesMeta = false;

  /** @param result Absent where this update goes without the call's text. */
  forUpdate(message: unknown, call: ShellCall, result: ShellResult | undefined): Change[] {
    const update = valueAt(message, UPDATE);
    if (TERMINAL_FIELDS.some((name) => valueAt(update, ["_meta", name]))) {
      this.withTerminal.add(call);
      this.agentUsesMeta = true;
    }
    if (!this.withTerminal.has(call) || valueAt(update, ["sessionUpdate"]) === "tool_call_content_chunk") return [];

    const content = valueAt(update, ["content"]);
    const items = itemsOf(content).filter((item) => !isTerminal(item));
    const text = (result?.stdout?.text ?? "") + (result?.stderr?.text ?? "");
    const isInContent = items.some((item) => String(valueAt(item, ["content", "text"])).includes(text));
    const shown = text === "" || isInContent ? items : [...items, codeBlock(text)];
    const changes: Change[] = [];
    if (text !== "" || itemsOf(content).some(isTerminal)) changes.push({ path: [...UPDATE, "content"], value: shown });
    if (result?.stdout && result.outcome !== "running" && valueAt(update, ["rawOutput"]) === undefined)
      changes.push({ path: [...UPDATE, "rawOutput"], value: text });
    return changes;
  }

  /** A permission request repeats the call's content. Such a terminal has the id of its call. */
  forPermission(message: unknown): Change[] {
    const id = valueAt(message, [...PERMISSION, "toolCallId"]);
    const content = itemsOf(valueAt(message, [...PERMISSION, "content"]));
    const kept = content.filter((item) => !isTerminal(item) || valueAt(item, ["terminalId"]) !== id);
    return this.agentUsesMeta && kept.length < content.length
      ? [{ path: [...PERMISSION, "content"], value: kept }]
      : [];
  }
}

const itemsOf = (content: unknown): unknown[] => (Array.isArray(content) ? content : []);
const isTerminal = (item: unknown): boolean => valueAt(item, ["type"]) === "terminal";

/** Clients read text as Markdown. The fence is longer than any run of backticks in the output. */
function codeBlock(text: string): object {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  const lineEnd = text.endsWith("\n") ? "" : "\n";
  return { type: "content", content: { type: "text", text: `${fence}\n${text}${lineEnd}${fence}` } };
}
