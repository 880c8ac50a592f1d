import { type CallDecoders, decodeCall, toolResult } from "@tof/adapter-kit/hook";
import type { AnsweredCall, Decoded } from "./call.ts";
import { decodeEdit, decodeMultiEdit, decodeWrite } from "./edit.ts";
import { decodeRead } from "./read.ts";
import { decodeGlob, decodeGrep } from "./search.ts";
import { decodeShell } from "./shell.ts";
import { decodeWebFetch, decodeWebSearch } from "./web.ts";

const DECODERS: CallDecoders = {
  Read: decodeRead,
  Grep: decodeGrep,
  Glob: decodeGlob,
  WebFetch: decodeWebFetch,
  WebSearch: decodeWebSearch,
  Write: decodeWrite,
  Edit: decodeEdit,
  MultiEdit: decodeMultiEdit,
  Agent: () => ({ tool: "agent" }),
  Task: () => ({ tool: "agent" }),
};

/** The result of any tool. It never throws. */
export function decodeResult(call: AnsweredCall): Decoded {
  const { name, input, text, isError } = call;
  const shell = name === "Bash" ? decodeShell(call) : undefined;
  return shell ?? { result: toolResult(decodeCall(DECODERS, name, input, name.startsWith("mcp__")), text, isError) };
}
