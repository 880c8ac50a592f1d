/** Sessions with a real runtime, and what must then be in its requests. Each adapter's tests run those that apply. */
export {
  expectDiscoverToSaveOn,
  expectListing,
  expectLog,
  expectSearch,
  expectStatsToFindEveryResult,
} from "./kinds.ts";
export { expectLongAnswersToFit, TOF_SERVER } from "./long-answers.ts";
export { expectLongRunsToBeTold } from "./long-runs.ts";
export * from "./re-reads.ts";
export * from "./redaction.ts";
