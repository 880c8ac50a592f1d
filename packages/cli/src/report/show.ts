import type { Host } from "@tof/pipeline";
import { Option } from "commander";
import { ownCommand } from "../own-command.ts";
import { chartHtml } from "../page/chart.ts";
import { html } from "../page/html.ts";
import { writePage } from "../page/page.ts";
import { type Figure, figuresHtml, sectionHtml } from "../page/sections.ts";
import { wrap } from "../terminal/layout.ts";
import { colours, plainLine, print } from "../terminal/print.ts";
import { sectionLines } from "../terminal/sections.ts";
import type { Timeline } from "../transcripts/measured.ts";
import { hasContent, type Section } from "./section.ts";
import type { Audience } from "./tables.ts";

/** What `stats` or `discover` found, for the terminal or a page. */
export interface Report {
  command: string;
  title: string;
  /** What the reader must know before the answer. */
  preface?: string | undefined;
  /** The answer, if there is one. */
  figures: Figure[];
  smallPrint: string[];
  timeline?: Timeline | undefined;
  sections: Section[];
}

export interface ShowOptions {
  json?: boolean;
  html?: string | true;
  commands?: boolean;
}

const ROWS = { terminal: 6, page: 12 };

export const commandsOption = (): Option =>
  new Option("--commands", "with --html or --json: name the commands and paths of the largest results");

export const audienceOf = ({ json, html, commands }: ShowOptions, host: Host): Audience => ({
  paths: host.paths,
  tof: html ? "tof" : ownCommand(host),
  showsCalls: !!commands || !(json || html),
  rows: html ? ROWS.page : ROWS.terminal,
});

export async function showReport(report: Report, { html: target }: ShowOptions): Promise<void> {
  const { command, title, preface, figures, smallPrint, timeline } = report;
  const sections = report.sections.filter(hasContent);
  if (target) {
    const body = html`${[
      preface && html`<p>${preface}</p>`,
      figures.length > 0 && figuresHtml(figures),
      smallPrint.length > 0 && html`<p class="note wide">${smallPrint.join(" ")}</p>`,
      timeline && chartHtml(timeline),
      sections.map(sectionHtml),
    ]}`;
    return writePage({ command, title, body }, target);
  }
  const lead = [preface ?? [], figures.flatMap(({ notes }) => notes)].flat();
  const opening = lead.length > 0 ? lead.flatMap((sentence) => wrap(plainLine(sentence))) : [`tof ${command}`];
  print(
    ...opening.map((line) => colours.bold(line)),
    ...(smallPrint.length > 0 ? ["", ...wrap(plainLine(smallPrint.join(" "))).map((line) => colours.dim(line))] : []),
    ...sections.flatMap(sectionLines),
  );
}
