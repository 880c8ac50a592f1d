import {
  estimateTokens,
  fileServices,
  filterResult,
  type Host,
  isReadOfSavedOutput,
  type Outcome,
  RECOVER_COMMAND,
  recoveryTerms,
  reportToProbe,
} from "@tof/adapter-kit/hook";
import { isFooterBlocked } from "../checks/footer.ts";
import { withEcho } from "../edit-echo.ts";
import { otherHooksOfProcess, otherModulesOfProcess } from "../other-hooks/index.ts";
import type { ResultAnswer, ResultRequest } from "../protocol.ts";
import { MAX_SHOWN_BYTES } from "../shell.ts";
import { decodeResult } from "../tools.ts";
import { isTranscriptKept } from "../transcript-file.ts";
import { callerOf } from "./caller.ts";

/** Each text block of a result is filtered on its own. */
export function answerResult(request: ResultRequest, host: Host): ResultAnswer {
  const before = withMissingEcho(request, host);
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

/** The lines come from the file itself, so they are put back only where nothing else may be redacting the answer. */
function withMissingEcho({ call, texts, cwd }: ResultRequest, host: Host): string[] {
  const [answer = "", ...rest] = texts;
  const echoed = withEcho(answer, call.record);
  return echoed && otherHooksOfProcess(host, cwd, call.name).length === 0 ? [echoed, ...rest] : texts;
}

function filterText(text: string, request: ResultRequest, host: Host): Outcome {
  const { call, cwd } = request;
  const { cut, ...decoded } = decodeResult({ ...call, text });
  // The saved file holds the output as it was before any other hook or module could redact it.
  const mayBeRedacted = cut !== undefined && otherHooksOfProcess(host, cwd).length > 0;
  const isShell = call.name === "Bash";
  // A file loses no text, so the commonest result is spared a look through all of the settings.
  const isFile = decoded.result.tool === "read" && !isReadOfSavedOutput(decoded.result);
  const terms = isFile ? { cannotRecover: true } : termsOf(request, host);
  const outcome = filterResult(
    {
      ...decoded,
      ...callerOf(request),
      cut: mayBeRedacted ? { ...cut, readWhole: () => undefined } : cut,
      maxShownBytes: MAX_SHOWN_BYTES,
      recoverCommand: RECOVER_COMMAND,
      ...terms,
      onlyObserved: isShell && call.isError && !request.filtersFailures,
    },
    fileServices(host),
  );
  reportToProbe(outcome, host);
  return outcome;
}

function termsOf(request: ResultRequest, host: Host): ReturnType<typeof recoveryTerms> {
  return recoveryTerms({
    // Settings hooks have run by now. Only another module can redact after this one.
    isAlone: otherModulesOfProcess(host, request.cwd).length === 0,
    keepsTranscript: isTranscriptKept(request.transcript, host),
    hasShell: (request.call.name === "Bash" || request.hasShell) && !isFooterBlocked(host, request.cwd),
    hasRecoverTool: request.hasRecoverTool,
  });
}
