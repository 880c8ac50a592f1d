import { type Exchange, holdsMarker } from "@tof/core";

type Asked = Partial<Pick<Exchange, "tool" | "input">>;

const PATCH_SIGN = /^[-+ ]/gm;

/** Whether a write or an edit takes one of tof's markers for a line of the file. */
function copiesMarker({ tool, input }: Asked): boolean {
  if (!input || (tool !== "write" && tool !== "edit")) return false;
  const { content = "", edits = [], patch = "" } = input;
  const texts = [content, ...edits.flatMap((edit) => [edit.old, edit.new]), patch.replace(PATCH_SIGN, "")];
  return texts.some(holdsMarker);
}

/** What to tell the user, if one of these calls copied a marker. */
export function copiedMarkerWarning(calls: readonly Asked[]): string | undefined {
  const copy = calls.find(copiesMarker);
  if (!copy) return undefined;
  const file = copy.input?.path ?? "a file";
  return `The agent used a line that begins "[tof: " in a change to ${file}. That line may stand for text that tof left out, so check the file. tof no longer filters reads in this conversation.`;
}
