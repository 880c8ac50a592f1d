import type { Claim, DecodedResult } from "@tof/adapter-kit";
import { RESULT_KINDS, type ResultKind } from "@tof/core/internal";
import type { Runtime } from "../transcripts/read.ts";

const BY_CAUSE: Record<NonNullable<DecodedResult["outOfReach"]>, string> = {
  failed: "failed commands",
  background: "background commands",
};

const BY_KIND: Record<ResultKind, string> = {
  shell: "every command",
  read: "reads",
  search: "searches",
  list: "listings",
  web: "web pages",
  mcp: "MCP results",
};

const claims = (runtime: Runtime, claim: Claim): boolean =>
  "claims" in runtime && runtime.claims?.[claim] !== undefined;

/** The group of results that no hook of this runtime can replace, if this one is in such a group. */
export function whyOutOfReach({ result, outOfReach }: DecodedResult, runtime: Runtime): string | undefined {
  const kind = RESULT_KINDS.find((known) => known === (result.tool ?? "shell"));
  if (!kind) return undefined;
  const isReplaceable = runtime.capability === "native-replace" && (kind === "shell" || claims(runtime, kind));
  return isReplaceable ? outOfReach && BY_CAUSE[outOfReach] : BY_KIND[kind];
}
