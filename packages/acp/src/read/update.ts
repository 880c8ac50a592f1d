import { fieldsOf, type JsonObject } from "./json.ts";

export type FinalStatus = "completed" | "failed" | "cancelled";

/** The `update` of a `session/update`, with the objects that agents put their own fields in. */
export interface Update {
  fields: JsonObject;
  meta: JsonObject;
  rawInput: JsonObject;
  rawOutput: JsonObject;
  /** Absent for a status that the protocol does not define, which counts as still in progress. */
  finalStatus: FinalStatus | undefined;
}

const FINAL_STATUSES = new Map<unknown, FinalStatus>([
  ["completed", "completed"],
  ["failed", "failed"],
  ["cancelled", "cancelled"],
  ["canceled", "cancelled"],
]);

export const toUpdate = (fields: JsonObject): Update => ({
  fields,
  meta: fieldsOf(fields._meta),
  rawInput: fieldsOf(fields.rawInput),
  rawOutput: fieldsOf(fields.rawOutput),
  finalStatus: FINAL_STATUSES.get(fields.status),
});

export const hasTerminal = ({ meta }: Update): boolean =>
  Boolean(meta.terminal_info ?? meta.terminal_output ?? meta.terminal_output_delta ?? meta.terminal_exit);
