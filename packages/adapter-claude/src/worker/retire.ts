import {
  fileServices,
  type HistoryResult,
  type Host,
  RECOVER_COMMAND,
  retirementConfig,
  retireResults,
} from "@tof/adapter-kit/hook";
import { isFooterBlocked } from "../checks/footer.ts";
import type { Answers, ListedResult, Place, RetireRequest } from "../protocol.ts";
import { decodeResult } from "../tools.ts";
import { isTranscriptKept } from "../transcript-file.ts";
import { callerOf } from "./caller.ts";

/** The model reads instructions and plans like any other file. */
const INSTRUCTIONS = /(?:^|[\s/\\"'])CLAUDE(?:\.local)?\.md\b|\.claude[/\\](?:plans|rules|skills)[/\\]/;

export function mayRetire(place: Place, host: Host): boolean {
  const isAllowed = !("reason" in retirementConfig(callerOf(place), fileServices(host)));
  const canRecover = place.hasRecoverTool || (place.hasShell && !isFooterBlocked(host, place.cwd));
  return isAllowed && canRecover && isTranscriptKept(place.transcript, host);
}

/** A stub's original is the text that the model was shown, so it holds nothing that a redactor had hidden. */
export function answerRetire(request: RetireRequest, host: Host): Answers["retire"] {
  const { contextTokens, thresholdTokens, leastShareFreed, isTrial } = request;
  const history = { results: request.results.map(historyResultOf), contextTokens, thresholdTokens, leastShareFreed };
  const services = fileServices(host);
  const withoutTrace = { ...services, store: { put() {}, putLasting() {}, latest: () => [] }, record() {} };
  const caller = { ...callerOf(request), recoverCommand: RECOVER_COMMAND };
  return retireResults(history, caller, isTrial ? withoutTrace : services);
}

function historyResultOf(listed: ListedResult): HistoryResult {
  const { tool, command, input } = decodeResult(listed).result;
  const { text, isError: failed, isAnswered } = listed;
  const mustStay = listed.mustStay || INSTRUCTIONS.test(input?.path ?? command);
  return { tool, command, input, text, failed, isAnswered, mustStay };
}
