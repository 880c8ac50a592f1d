import type { Lines } from "../../../lines/lines.ts";
import { endsOf, type Role, type RunnerFormat } from "../roles.ts";
import type { NamedReport } from "./find-shared.ts";

export interface LocatedReport extends NamedReport {
  details: string[];
  /** The line of each of its details. */
  lines: number[];
}

/** The failures' reports in one stream, under the names that their headings show. */
export function locateReports(
  format: RunnerFormat,
  lines: Lines,
  roles: readonly Role[],
  stream: Uint32Array,
): LocatedReport[] {
  const reports: LocatedReport[] = [];
  const failed = new Set<string | undefined>();
  let open: LocatedReport | undefined;
  let above = "";
  for (const line of stream) {
    const [role, text] = [roles[line], lines.text(line)];
    const speaker = format.outputOf?.exec(endsOf(text))?.[1];
    if (role === "reportStart" || speaker) {
      const tested = speaker ?? format.reportStart.exec(endsOf(text))?.slice(1).find(Boolean);
      const name = format.fileOf?.(text, endsOf(above)) ?? format.causes?.nameIn?.(endsOf(text)) ?? tested;
      open = name === undefined ? undefined : { name, details: [], lines: [] };
      if (open) reports.push(open);
      if (!speaker) failed.add(name);
    } else if (role === "report" || (format.outputOf && (role === "other" || role === "blank"))) {
      open?.details.push(text);
      open?.lines.push(line);
    } else open = undefined;
    above = text;
  }
  return reports.filter(({ name }) => failed.has(name));
}
