import { type Html, html } from "../page/html.ts";
import type { Page } from "../page/page.ts";
import { figuresHtml, sectionHtml } from "../page/sections.ts";
import { count, percent, size } from "../terminal/format.ts";
import { describeEdits, describeVerdict, originOf } from "./describe.ts";
import type { Inspection } from "./inspection.ts";
import type { ListedLine } from "./listing.ts";

export function inspectionPage(inspection: Inspection): Page {
  const { name, command, before, after } = inspection;
  const listing = inspection.listing();
  const shareOf = (bytes: number): number => bytes / (before.bytes || 1);
  const saved = before.bytes - after.bytes;
  const figures = [
    {
      label: "Original",
      value: size(before.bytes),
      share: shareOf(before.bytes),
      notes: [count(before.lines, "line")],
    },
    {
      label: "The model reads",
      value: size(after.bytes),
      share: shareOf(after.bytes),
      notes: [count(after.lines, "line")],
    },
    {
      label: "Fewer bytes",
      value: percent(saved, before.bytes),
      share: shareOf(saved),
      notes: [originOf(inspection)],
      isChosen: saved > 0,
    },
  ];
  const original = html`
<section><h2>The original</h2>
<p class="note">What is dropped is dimmed, with the reason beside it.</p>
<table class="listing">${listing.map(rowHtml)}</table></section>`;
  return {
    command: "inspect",
    title: name,
    body: html`${[
      command !== "" && html`<pre>$ ${command}</pre>`,
      figuresHtml(figures),
      [describeVerdict(inspection), ...describeEdits(inspection, listing)].map(sectionHtml),
      listing.length > 0 && original,
    ]}`,
  };
}

function rowHtml({ number, fate, pieces, reason, startsRun }: ListedLine): Html {
  const text = pieces.map(({ text, isDropped }) => (isDropped ? html`<del>${text}</del>` : text));
  const why = startsRun && reason && html`${reason.what} <span>· ${reason.profile}</span>`;
  return html`\n<tr class="${fate}"><td class="number">${number}</td><td class="text">${text}</td><td class="why">${why}</td></tr>`;
}
