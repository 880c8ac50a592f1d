/**
 * A compaction keeps the newest results and summarises the rest, so a reference can outlive its target. The full
 * texts are kept here and not in the worker, which may have been replaced by then.
 */
import { REFERENCE_LINES, References } from "@tof/adapter-kit/hook";
import type { Row, RowResult } from "./runtime.ts";

const GONE = "[tof: the text that stood here has left the conversation; repeat the call to see it]";

type Text = { id: string; text: string };

const exchangeOf = ({ id, text }: Text) => ({ id, text, tool: "other" as const });
const resultsIn = (rows: readonly Row[]): RowResult[] => rows.flatMap(({ toolResults }) => toolResults ?? []);

export class Repairs {
  private readonly references = new References();
  private readonly rebuiltIds = new Set<string>();

  remember(id: string, fullText: string, targets: readonly Text[]): void {
    this.references.add(id, fullText, targets.map(exchangeOf));
  }

  /** The rows that a compaction keeps, with no reference to anything that it does not. */
  mend(rows: readonly Row[]): Row[] {
    const mended = this.mendedTexts(rows);
    return rows.map((row) => {
      if (!row.toolResults?.some(({ tool_use_id }) => mended.has(tool_use_id))) return row;
      for (const { tool_use_id } of row.toolResults) this.rebuiltIds.add(tool_use_id);
      const { handle: _, ...rebuilt } = row;
      const withText = (result: RowResult): RowResult => ({
        ...result,
        text: mended.get(result.tool_use_id) ?? result.text,
      });
      return { ...rebuilt, toolResults: row.toolResults.map(withText) };
    });
  }

  /** Claude Code appends a rebuilt row anew, and may then still list the conversation from before the compaction. */
  takeRebuilt(id: string): boolean {
    return this.rebuiltIds.delete(id);
  }

  /** For rows that can no longer be changed: what the model has to be told instead. */
  notesFor(rows: readonly Row[]): string[] {
    const lost = this.lostIn(rows);
    const notes = [...lost].map(
      ([id, text]) => `The result of call ${id} refers to text that is gone. In full:\n${text}`,
    );
    const unknown = this.unknownIn(rows).map(({ tool_use_id }) => tool_use_id);
    if (unknown.length > 0)
      notes.push(`These results may refer to text that is gone. Repeat a call to see all of it: ${unknown.join(", ")}`);
    for (const id of lost.keys()) this.references.forget(id);
    return notes;
  }

  private mendedTexts(rows: readonly Row[]): Map<string, string> {
    const disarmed = this.unknownIn(rows).map(
      ({ tool_use_id, text }) => [tool_use_id, text.replace(REFERENCE_LINES, GONE)] as const,
    );
    return new Map([...this.lostIn(rows), ...disarmed]);
  }

  private lostIn(rows: readonly Row[]): Map<string, string> {
    const context = resultsIn(rows).map(({ tool_use_id: id, text }) => exchangeOf({ id, text }));
    return new Map(this.references.lostIn(context).map(({ id, fullText }) => [id, fullText]));
  }

  /** References from before a resume, of which neither the full text nor the targets are known. */
  private unknownIn(rows: readonly Row[]): RowResult[] {
    return resultsIn(rows).filter(
      ({ tool_use_id, text }) => !this.references.has(tool_use_id) && text.search(REFERENCE_LINES) >= 0,
    );
  }
}
