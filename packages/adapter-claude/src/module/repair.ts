/**
 * A compaction keeps the newest results and summarises the rest, so a reference can outlive its target. The full
 * texts are kept here and not in the worker, which may have been replaced by then.
 */
import { REFERENCE_LINES, References } from "@tof/adapter-kit/hook";
import type { ResultText } from "./context.ts";
import type { Row, RowResult } from "./runtime.ts";

const GONE = "[tof: the text that stood here has left the conversation; repeat the call to see it]";

const exchangeOf = ({ id, text }: ResultText) => ({ id, text, tool: "other" as const });
const resultsIn = (rows: readonly Row[]): ResultText[] =>
  rows.flatMap(({ toolResults }) => toolResults ?? []).map(({ tool_use_id: id, text }) => ({ id, text }));

export class Repairs {
  private readonly references = new References();
  private readonly rebuiltIds = new Set<string>();

  remember(id: string, fullText: string, targets: readonly ResultText[]): void {
    this.references.add(id, fullText, targets.map(exchangeOf));
  }

  /** The rows that a compaction keeps, with no reference to anything that it does not. */
  mend(rows: readonly Row[]): Row[] {
    const mended = this.mendedTexts(resultsIn(rows));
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

  /** For results that can no longer be changed: what the model has to be told instead. */
  notesFor(results: readonly ResultText[], mayQuote: boolean): string[] {
    const lost = this.lostIn(results);
    const quoted = mayQuote ? [...lost] : [];
    const named = [...(mayQuote ? [] : lost.keys()), ...this.unknownIn(results).map(({ id }) => id)];
    const notes = quoted.map(([id, text]) => `The result of call ${id} refers to text that is gone. In full:\n${text}`);
    if (named.length > 0)
      notes.push(`These results may refer to text that is gone. Repeat a call to see all of it: ${named.join(", ")}`);
    for (const id of lost.keys()) this.references.forget(id);
    return notes;
  }

  private mendedTexts(results: readonly ResultText[]): Map<string, string> {
    const disarmed = this.unknownIn(results).map(({ id, text }) => [id, text.replace(REFERENCE_LINES, GONE)] as const);
    return new Map([...this.lostIn(results), ...disarmed]);
  }

  private lostIn(results: readonly ResultText[]): Map<string, string> {
    return new Map(this.references.lostIn(results.map(exchangeOf)).map(({ id, fullText }) => [id, fullText]));
  }

  /** References from before a resume, of which neither the full text nor the targets are known. */
  private unknownIn(results: readonly ResultText[]): ResultText[] {
    return results.filter(({ id, text }) => !this.references.has(id) && text.search(REFERENCE_LINES) >= 0);
  }
}
