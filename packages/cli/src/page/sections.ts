import { holdsWords, type Section, type Table } from "../report/section.ts";
import { type Html, html } from "./html.ts";

/** A headline number, with a bar if it is a share. */
export interface Figure {
  label: string;
  value: string;
  share?: number;
  notes: string[];
  isChosen?: boolean;
}

const track = (share: number): Html =>
  html`<div class="track" aria-hidden="true"><div style="width:${(100 * share).toFixed(1)}%"></div></div>`;

const smallPrint = (notes: readonly string[]): Html[] => notes.map((note) => html`<p class="note">${note}</p>`);

export const figuresHtml = (figures: readonly Figure[]): Html =>
  html`<div class="figures">${figures.map(
    ({ label, value, share, notes, isChosen }) =>
      html`<div class="figure${isChosen && " chosen"}">${label}<b>${value}</b>${share !== undefined && track(share)}${smallPrint(notes)}</div>`,
  )}</div>`;

export const sectionHtml = ({
  heading,
  text = [],
  table,
  commands = [],
  steps = [],
  notes = [],
}: Section): Html => html`
<section><h2>${heading}</h2>${[
  text.map((words) => html`<p>${words}</p>`),
  table && tableHtml(table),
  smallPrint(table?.more ? [`and ${table.more} more`] : []),
  commands.map((command) => html`<pre>${command}</pre>`),
  steps.map((step) => html`<p>${step.text}</p><pre>${step.command}</pre>`),
  smallPrint(notes),
]}</section>`;

function tableHtml(table: Table): Html {
  const { columns, rows } = table;
  const bars = rows.map(({ share }) => share);
  const hasBars = bars.some((bar) => bar !== undefined);
  const kind = (at: number): string => (holdsWords(table, at) ? "label" : "amount");
  const head = columns.map((name, at) => html`<th scope="col" class="${kind(at)}">${name}</th>`);
  const body = rows.map(({ cells }, row) => {
    const bar = bars[row];
    const data = cells.map((cell, at) => html`<td class="${kind(at)}">${cell}</td>`);
    return html`\n<tr>${data}${hasBars && html`<td class="bar">${bar !== undefined && track(bar)}</td>`}</tr>`;
  });
  return html`<div class="scrolls"><table class="data"><thead><tr>${head}${hasBars && html`<th class="bar"></th>`}</tr></thead><tbody>${body}</tbody></table></div>`;
}
