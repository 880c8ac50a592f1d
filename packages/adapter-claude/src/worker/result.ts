import {
  fileServices,
  filterResult,
  type Host,
  type Outcome,
  RECOVER_COMMAND,
  reportToProbe,
} from "@tof/adapter-kit/hook";
import { otherHooksOfProcess } from "../other-hooks/index.ts";
import type { ResultAnswer, ResultRequest } from "../protocol.ts";
import { MAX_SHOWN_BYTES } from "../shell.ts";
import { decodeResult } from "../tools.ts";

/** Each text block of a result is filtered on its own. */
export function answerResult(request: ResultRequest, host: Host): ResultAnswer {
  const outcomes = request.texts.map((text) => filterText(text, request, host));
  const warning = outcomes.find((outcome) => outcome.warning)?.warning;
  if (!outcomes.some(({ kind }) => kind === "replaced")) return { warning };
  const texts = request.texts.map((text, at) => (outcomes[at]?.kind === "replaced" ? outcomes[at].text : text));
  return { texts, warning };
}

function filterText(
  text: string,
  { session, cwd, call, filtersFailures, isOptedIn }: ResultRequest,
  host: Host,
): Outcome {
  const { cut, ...decoded } = decodeResult({ ...call, text });
  // The saved file holds the output as it was before any other hook or module could redact it.
  const mayBeRedacted = cut !== undefined && otherHooksOfProcess(host, cwd).length > 0;
  const outcome = filterResult(
    {
      ...decoded,
      cut: mayBeRedacted ? { ...cut, readWhole: () => undefined } : cut,
      runtime: "claude",
      session,
      cwd,
      maxShownBytes: MAX_SHOWN_BYTES,
      recoverCommand: RECOVER_COMMAND,
      onlyObserved: call.name === "Bash" && call.isError && !filtersFailures,
      ...(isOptedIn && { optedIn: "safe" }),
    },
    fileServices(host),
  );
  reportToProbe(outcome, host);
  return outcome;
}
