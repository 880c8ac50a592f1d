import type { ToolInput, ToolKind } from "./types.ts";

/** An earlier tool call and its result, as the model has them now. */
export interface Exchange {
  /** Unique within the conversation, such as the runtime's id of the call. */
  id: string;
  tool: ToolKind;
  command?: string | undefined;
  input?: ToolInput | undefined;
  /** The result as it was delivered, markers included. */
  text: string;
  /** What a failed write or edit holds is in no file. */
  failed?: boolean | undefined;
  /** `false` for a read tool that prints no line numbers. */
  numbered?: boolean | undefined;
}
