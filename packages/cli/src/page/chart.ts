/** One conversation's context, request by request. Only the shapes are SVG, so that the words keep their size on a phone. */
import { sum } from "../report/groups.ts";
import { count, figure, percent, tokens } from "../terminal/format.ts";
import type { Point, Timeline } from "../transcripts/measured.ts";
import { type Html, html } from "./html.ts";

/** From the bottom up. */
const BANDS = [
  { key: "fixed", label: "fixed part: instructions and tools" },
  { key: "messages", label: "messages and the rest" },
  { key: "calls", label: "tool calls" },
  { key: "results", label: "tool results" },
] as const;

/** The side of the square in which the shapes are drawn. The page stretches it. */
const SIDE = 1000;
const MAX_POINTS = 400;
const MOST_GRID_LINES = 5;

type Height = (point: Point) => number;

/** The top of the lowest `bands` bands. */
const topOf =
  (bands: number): Height =>
  (point) =>
    sum(BANDS.slice(0, bands), ({ key }) => point[key]);

const withTof = topOf(BANDS.length);
const withoutTof: Height = (point) => point.withoutTof;

export function chartHtml({ points: all, day }: Timeline): Html {
  const every = Math.ceil(all.length / MAX_POINTS);
  const points = all.filter((_, at) => at % every === 0 || at === all.length - 1);
  const highest = Math.max(...points.map((point) => Math.max(withTof(point), withoutTof(point))));
  const step = gridStep(highest);
  const lines = Math.ceil(highest / step);
  const top = lines * step;

  const outline = (height: Height): string[] =>
    points.map((point, at) => {
      const [x, y] = [at / (points.length - 1), 1 - height(point) / top];
      return `${(SIDE * x).toFixed(1)},${(SIDE * y).toFixed(1)}`;
    });
  const area = (name: string, lower: Height, upper: Height): Html =>
    html`<polygon class="${name}" points="${[...outline(upper), ...outline(lower).reverse()].join(" ")}"/>`;
  const grid = Array.from({ length: lines + 1 }, (_, line) => line * step).map(
    (level) =>
      html`<div class="level" style="bottom:${((100 * level) / top).toFixed(1)}%"><span>${tick(level)}</span></div>`,
  );
  const key = (name: string, label: string): Html => html`<li><i class="${name}"></i>${label}</li>`;
  const caption = captionOf(all, day);
  return html`
<section><h2>The context, with and without tof</h2><p>${caption}</p>
<div class="chart">${grid}<svg viewBox="0 0 ${SIDE} ${SIDE}" preserveAspectRatio="none" role="img" aria-label="${caption}">${[
    area("saved", withTof, withoutTof),
    BANDS.map(({ key: name }, at) => area(name, topOf(at), topOf(at + 1))),
  ]}<polyline class="without" points="${outline(withoutTof).join(" ")}"/></svg></div>
<div class="axis"><span>request 1</span><span>request ${figure(all.length)}</span></div>
<ul class="legend">${key("without", "without tof")}${key("saved", "what tof left out")}${BANDS.toReversed().map((band) => key(band.key, band.label))}</ul>
<p class="note">The four lower bands are the context with tof, in tokens. How it divides among them is an estimate. A fall is a compaction or a rewind.</p></section>`;
}

function captionOf(points: readonly Point[], day: string | undefined): string {
  const fullest = points.reduce((most, point) => (point.withoutTof > most.withoutTof ? point : most));
  const [before, after] = [withoutTof(fullest), withTof(fullest)];
  const change = `${percent(Math.abs(before - after), before)} ${after > before ? "more" : "less"}`;
  return `The longest conversation: ${count(points.length, "request")}${day ? `, begun on ${day}` : ""}. At its fullest the context is ${tokens(before)} tokens without tof and ${tokens(after)} with it, ${change}.`;
}

/** 1, 2 or 5 times a power of ten. */
function gridStep(highest: number): number {
  const least = Math.max(1, highest / MOST_GRID_LINES);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
}

const tick = (level: number): string => tokens(level).replace(/\.0(?=\D)/, "");
