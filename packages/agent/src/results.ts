/** One result on its way to the pipeline, and the handle that follows from it. */
import { createHash } from "node:crypto";
import { type Call, type ToolResult as EngineResult, filterResult, judge } from "@tof/pipeline";
import { commandLineOf } from "./describe.ts";
import { type Setup, servicesOf, unlessFaulty } from "./setup.ts";
import type { ToolResult } from "./types.ts";

/** As `cat -n` begins its first line. */
const PADDED_NUMBER = /^ {1,5}\d{1,5}\t/;

export interface Identified {
  result: EngineResult;
  /** Of all that can change the result's text. */
  digest: string;
  handle: string;
}

/**
 * The handle is a hash, so that a history gives the same bytes in every process. It covers the call's id, which the
 * provider draws at random: to guess at another chat's text, one would have to know that id too.
 */
export function identify(given: ToolResult, { numberedReads }: Setup): Identified {
  const { id, tool, name, input, text, stderr, exitCode, failed, interrupted } = given;
  const command = commandLineOf(given.command ?? "");
  // Field by field, since a database may give an object back with its keys in another order.
  const result: EngineResult = {
    tool: command === undefined ? "other" : tool,
    name,
    command: command ?? "",
    input: input && {
      path: input.path,
      offset: input.offset,
      limit: input.limit,
      pattern: input.pattern,
      url: input.url,
    },
    stdout: text,
    stderr: stderr || undefined,
    exitCode: exitCode ?? null,
    failed: Boolean(failed),
    interrupted: Boolean(interrupted),
    numbered: numberedReads ?? PADDED_NUMBER.test(text),
  };
  const hash = createHash("sha256")
    .update(JSON.stringify([id, result]))
    .digest();
  const handle = String(hash.readBigUInt64BE() % 10n ** 15n).padStart(15, "0");
  return { result, digest: hash.toString("base64"), handle };
}

/** For a result whose shortened text takes the original's place in the history. The original is stored first. */
export function filterOnce(
  given: ToolResult,
  setup: Setup,
  delivery: Pick<Call, "cannotRecover" | "isInTranscript" | "cut">,
): string {
  const outcome = unlessFaulty(setup, () => {
    const { result, handle } = identify(given, setup);
    const services = { ...servicesOf(setup), newHandle: () => handle, judge: judgeWithinPreview };
    return filterResult({ ...setup.caller, ...delivery, result }, services);
  });
  return outcome?.kind === "replaced" ? outcome.text : given.text;
}

/** The engine may outgrow a runtime's preview to show errors. The library never makes a result larger. */
const judgeWithinPreview: typeof judge = (result, options) => {
  const verdict = judge(result, options);
  const outgrows = verdict.kind === "filtered" && verdict.text.length > (options.wouldRead?.length ?? Infinity);
  return outgrows ? { kind: "untouched", reason: "too-small" } : verdict;
};
