import { barsOf, holdsWords, type Section, type Table } from "../report/section.ts";
import { type Html, html } from "./html.ts";

/** A headline number, with a bar for the share that it is. */
export interface Figure {
  label: string;
  value: string;
  share: number;
  notes: string[];
  isChosen?: boolean;
}

const track = (share: number): Html =>
  html`<div class="track" aria-hidden="true"><div style="width:${(100 * share).toFixed(1)}%"></div></div>`;

const smallPrint = (notes: readonly string[]): Html[] => notes.map((note) => html`<p class="note">${note}</p>`);

export const figuresHtml = (figures: readonly Figure[]): Html =>
  html`<div class="figures">${figures.map(
    ({ label, value, share, notes, isChosen }) =>
      html`<div class="figure${isChosen && " chosen"}">${label}<b>${value}</b>${track(share)}${smallPrint(notes)}</div>`,
  )}</div>`;

export const sectionHtml = ({ heading, text = [], table, commands = [], notes = [] }: Section): Html => html`
<section><h2>${heading}</h2>${[
  text.map((words) => html`<p>${words}</p>`),
  table && tableHtml(table),
  commands.map((command) => html`<pre>${command}</pre>`),
  smallPrint(notes),
]}</section>`;

function tableHtml(table: Table): Html {
  const { columns, rows } = table;
  const bars = barsOf(table);
  const hasBars = bars.some((bar) => bar !== undefined);
  const kind = (at: number): string => (holdsWords(table, at) ? "label" : "amount");
  const head = columns.map((name, at) => html`<th scope="col" class="${kind(at)}">${name}</th>`);
  const body = rows.map(({ cells }, row) => {
    const bar = bars[row];
    const data = cells.map((cell, at) => html`<td class="${kind(at)}">${cell}</td>`);
    return html`\n<tr>${data}${hasBars && html`<td class="bar">${bar !== undefined && track(bar)}</td>`}</tr>`;
  });
  return html`<div class="scrolls"><table class="data"><thead><tr>${head}${hasBars && html`<th></th>`}</tr></thead><tbody>${body}</tbody></table></div>`;
}
