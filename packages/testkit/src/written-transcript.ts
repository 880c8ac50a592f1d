/** Rows in the shape of Claude Code's transcripts. No runtime wrote them. */
export function callRows(
  id: string,
  command: string,
  output: string,
  more: { isError?: boolean; time?: string } = {},
): string {
  const row = { sessionId: "s", timestamp: more.time ?? "2026-03-09T12:00:00.000Z" };
  const call = { type: "tool_use", id, name: "Bash", input: { command } };
  const result = { type: "tool_result", tool_use_id: id, content: output, is_error: more.isError };
  return [
    { ...row, type: "assistant", message: { id, content: [call], usage: { input_tokens: 10, output_tokens: 1 } } },
    { ...row, type: "user", message: { content: [result] } },
  ]
    .map((each) => `${JSON.stringify(each)}\n`)
    .join("");
}
