interface RowDetails {
  isError?: boolean;
  time?: string;
  /** The working folder. */
  cwd?: string;
  /** Of the request that led to the call. */
  inputTokens?: number;
}

/** The two rows that Claude Code writes for one call of a tool, cut down to what is read of them. */
export function toolRows(id: string, name: string, input: object, output: string, more: RowDetails = {}): string {
  const row = { sessionId: "s", timestamp: more.time ?? "2026-03-09T12:00:00.000Z", cwd: more.cwd };
  const call = { type: "tool_use", id, name, input };
  const result = { type: "tool_result", tool_use_id: id, content: output, is_error: more.isError };
  const usage = { input_tokens: more.inputTokens ?? 10, output_tokens: 1 };
  return [
    { ...row, type: "assistant", message: { id, content: [call], usage } },
    { ...row, type: "user", message: { content: [result] } },
  ]
    .map((each) => `${JSON.stringify(each)}\n`)
    .join("");
}

export const callRows = (id: string, command: string, output: string, more?: RowDetails): string =>
  toolRows(id, "Bash", { command }, output, more);
