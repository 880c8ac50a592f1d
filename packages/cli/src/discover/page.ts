import { LEVELS } from "@tof/core/internal";
import { html } from "../page/html.ts";
import type { Page } from "../page/page.ts";
import { figuresHtml, sectionHtml } from "../page/sections.ts";
import type { Section } from "../report/section.ts";
import { count, percent, size } from "../terminal/format.ts";
import { describeSavings, describeScope } from "./describe.ts";
import type { Findings } from "./findings.ts";

export function findingsPage(findings: Findings, sections: readonly Section[]): Page {
  const { saved, toolOutput } = findings;
  const { heading, notes = [] } = describeSavings(findings);
  const figures = LEVELS.map((level) => {
    const { bytes, results } = saved[level];
    return {
      label: `At ${level}, of all tool output`,
      value: percent(bytes, toolOutput.bytes),
      share: bytes / (toolOutput.bytes || 1),
      notes: [`${size(bytes)}, from ${count(results, "result")}`],
      isChosen: level === findings.level,
    };
  });
  const summary = html`<p>${describeScope(findings).join(" ")}</p>${figuresHtml(figures)}<p class="note wide">${notes}</p>`;
  return {
    command: "discover",
    title: heading,
    body: html`${toolOutput.results > 0 && summary}${sections.map(sectionHtml)}`,
  };
}
