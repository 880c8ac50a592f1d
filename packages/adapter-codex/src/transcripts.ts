import { join } from "node:path";
import {
  byType,
  type DecodedResult,
  fieldOf,
  PendingCommands,
  parseJson,
  type RowReader,
  rowsOf,
  type Transcripts,
  textContent,
  textOf,
  tokenCount,
} from "@tof/adapter-kit";
import * as z from "zod/mini";
import { codexHome } from "./home.ts";

const EVENTLESS = /^(?:session_meta|turn_context|world_state|token_usage_record)$/;
const SHELL_TOOL = /^(?:exec_command|write_stdin|shell(?:_command)?)$/;
const SCRIPT_TOOL = "exec";

const rowWith = <Payload extends z.core.$ZodShape>(payload: Payload) =>
  z.object({ timestamp: z.optional(z.string()), payload: z.object(payload) });

const callRow = rowWith({
  call_id: z.string(),
  name: z.string(),
  arguments: z.optional(z.string()),
  input: z.optional(z.string()),
});
const outputRow = rowWith({ call_id: z.string(), output: textContent });
const executionRow = rowWith({ item: z.object({ command: z.array(z.string()) }) });

const usage = z.object({ input_tokens: tokenCount, cached_input_tokens: tokenCount, output_tokens: tokenCount });
const usageRow = rowWith({ info: z.nullish(z.object({ last_token_usage: usage, total_token_usage: usage })) });

/** What a script prints of a command, or older versions gave the model. */
const jsonResult = z.object({ output: z.string(), exit_code: z.nullish(z.int()) });

const commandIn = (command: unknown): unknown => (Array.isArray(command) ? command.at(-1) : command);

/** Codex puts a few lines of its own before the output, the exit code among them. */
function shellResult(command: string, text: string): DecodedResult {
  const end = text.slice(0, 400).indexOf("\nOutput:\n");
  const [header, body] = end < 0 ? ["", text] : [text.slice(0, end), text.slice(end + "\nOutput:\n".length)];
  const inner = jsonResult.safeParse(parseJson(body)).data;
  const code = inner?.exit_code ?? /^(?:Process exited with code|Exit code:) (\d{1,3})$/m.exec(header)?.[1];
  return { result: { command, stdout: inner?.output ?? body, exitCode: code === undefined ? null : Number(code) } };
}

function open(): RowReader {
  const commands = new PendingCommands();
  /** The script that is running, in code mode, and the commands that it has run. */
  let script: { id: string; commands: unknown[] } | undefined;

  const call = rowsOf(callRow, ({ payload: { call_id: id, name, ...payload } }) => {
    const input = payload.input ?? parseJson(payload.arguments ?? "");
    if (SHELL_TOOL.test(name)) commands.add(id, fieldOf(input, "cmd") ?? commandIn(fieldOf(input, "command")));
    script = name === SCRIPT_TOOL ? { id, commands: [] } : undefined;
    return [{ kind: "call", callId: id, input }];
  });
  const execution = rowsOf(executionRow, ({ payload }) => {
    if (script?.commands.push(commandIn(payload.item.command))) commands.add(script.id, script.commands.join("\n"));
    return [];
  });
  const output = rowsOf(outputRow, ({ timestamp: time, payload: { call_id: id, output: text } }) => {
    const command = commands.take(id);
    return [
      {
        kind: "read",
        id,
        callId: id,
        time,
        text,
        decoded: command === undefined ? undefined : shellResult(command, text),
      },
    ];
  });
  const tokens = rowsOf(usageRow, ({ timestamp: time, payload: { info } }) => {
    if (!info) return [];
    const { input_tokens: input, cached_input_tokens: cacheRead, output_tokens: output } = info.last_token_usage;
    // A count is repeated whenever the rate limits change. The running total tells the repeats.
    const id = `${session} ${Object.values(info.total_token_usage)}`;
    return [{ kind: "usage", id, time, input: Math.max(0, input - cacheRead), cacheRead, output }];
  });

  let session = "";
  const meta: RowReader = (row) => {
    session = textOf(fieldOf(row, "payload"), "id");
    const path = textOf(fieldOf(row, "payload"), "cwd");
    return path ? [{ kind: "folder", path }] : [];
  };
  const item: RowReader = (row) => {
    const payload = fieldOf(row, "payload");
    const type = fieldOf(payload, "type");
    if (type === "function_call" || type === "custom_tool_call") return call(row);
    if (type === "function_call_output" || type === "custom_tool_call_output") return output(row);
    if (type === "token_count") return tokens(row);
    if (fieldOf(fieldOf(payload, "item"), "type") === "CommandExecution") return execution(row);
    return typeof type === "string" ? [] : undefined;
  };
  return byType(
    { session_meta: meta, compacted: () => [{ kind: "forget" }], response_item: item, event_msg: item },
    EVENTLESS,
  );
}

export const transcripts: Transcripts = {
  locations: (home, env) => ["sessions", "archived_sessions"].map((folder) => join(codexHome(home, env), folder)),
  recognises: (row) => /^(?:session_meta|response_item)$/.test(textOf(row, "type")) && !!fieldOf(row, "payload"),
  open,
};
