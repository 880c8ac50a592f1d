import {
  estimateTokens,
  fileServices,
  filterResult,
  type Host,
  type Outcome,
  RECOVER_COMMAND,
  reportToProbe,
} from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { otherHooksOfProcess, otherModulesOfProcess } from "../other-hooks/index.ts";
import type { ResultAnswer, ResultRequest } from "../protocol.ts";
import { MAX_SHOWN_BYTES } from "../shell.ts";
import { decodeResult } from "../tools.ts";
import { isTranscriptKept } from "../transcript-file.ts";
import { callerOf } from "./caller.ts";

/** Each text block of a result is filtered on its own. */
export function answerResult(request: ResultRequest, host: Host): ResultAnswer {
  const before = withEcho(request, host);
  const outcomes = before.map((text) => filterText(text, request, host));
  const texts = before.map((text, at) => (outcomes[at]?.kind === "replaced" ? outcomes[at].text : text));
  return {
    texts: texts.some((text, at) => text !== request.texts[at]) ? texts : undefined,
    warning: outcomes.find((outcome) => outcome.warning)?.warning,
    // Without tof, nothing would have had to be recovered.
    tokens: { without: isRecovery(request, outcomes) ? 0 : tokensIn(before), read: tokensIn(texts) },
  };
}

const tokensIn = (texts: readonly string[]): number => texts.reduce((sum, text) => sum + estimateTokens(text), 0);

const isRecovery = ({ call }: ResultRequest, [outcome]: readonly Outcome[]): boolean =>
  call.name.endsWith(RECOVER_COMMAND) || (outcome?.kind === "untouched" && outcome.reason === "recovered");

const editRecord = z.object({ nearbyLines: z.string() });

/**
 * After an edit of a file that the model has not read, Claude Code shows it the lines around the edit, but not while
 * any module sees results, since that one may be a redactor. tof is none, so it puts them back where it is alone.
 */
function withEcho({ call, texts, cwd }: ResultRequest, host: Host): string[] {
  const echo = editRecord.safeParse(call.record).data?.nearbyLines;
  const [text = "", ...rest] = texts;
  if (!echo || text.includes(echo) || otherHooksOfProcess(host, cwd, call.name).length > 0) return texts;
  return [text + echo, ...rest];
}

function filterText(text: string, request: ResultRequest, host: Host): Outcome {
  const { call, cwd } = request;
  const { cut, ...decoded } = decodeResult({ ...call, text });
  // The saved file holds the output as it was before any other hook or module could redact it.
  const mayBeRedacted = cut !== undefined && otherHooksOfProcess(host, cwd).length > 0;
  const isShell = call.name === "Bash";
  // Another module may redact after this one. It would see an original go back only through the tool that it came from.
  const mayRedactLater = otherModulesOfProcess(host, cwd).length > 0;
  const outcome = filterResult(
    {
      ...decoded,
      ...callerOf(request),
      cut: mayBeRedacted ? { ...cut, readWhole: () => undefined } : cut,
      maxShownBytes: MAX_SHOWN_BYTES,
      recoverCommand: RECOVER_COMMAND,
      cannotRecover: !isShell && (mayRedactLater || !request.canRecover),
      isInTranscript: !mayRedactLater && isTranscriptKept(request.transcript, host),
      onlyObserved: isShell && call.isError && !request.filtersFailures,
    },
    fileServices(host),
  );
  reportToProbe(outcome, host);
  return outcome;
}
