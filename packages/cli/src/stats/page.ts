import { html } from "../page/html.ts";
import type { Page } from "../page/page.ts";
import { type Figure, figuresHtml, sectionHtml } from "../page/sections.ts";
import type { Section } from "../report/section.ts";
import { count, figure, percent, size } from "../terminal/format.ts";
import type { Summary } from "./summarise.ts";

function shareOf(label: string, part: number, whole: number, note: string): Figure {
  return { label, value: percent(part, whole), share: Math.min(1, Math.max(0, part / (whole || 1))), notes: [note] };
}

export function statsPage(title: string, { total }: Summary, sections: readonly Section[]): Page {
  const { bytes, netBytes, results, shortened, savedBytes, readBackBytes } = total;
  const figures = [
    { ...shareOf("Saved, of all tool output", netBytes, bytes, `${size(netBytes)} of ${size(bytes)}`), isChosen: true },
    shareOf("Results shortened", shortened, results, `${figure(shortened)} of ${count(results, "result")}`),
    shareOf(
      "Read back, of what was left out",
      readBackBytes,
      savedBytes,
      `${size(readBackBytes)} of ${size(savedBytes)}`,
    ),
  ];
  return { command: "stats", title, body: html`${results > 0 && figuresHtml(figures)}${sections.map(sectionHtml)}` };
}
