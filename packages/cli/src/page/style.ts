import { Html } from "./html.ts";

export const STYLE = new Html(`
:root {
  color-scheme: light dark;
  --page: #f7f6f2; --card: #ffffff; --rule: #e3e1d9; --ink: #1d2320; --soft: #5c655f;
  --dim: #6c736e; --accent: #12744d; --bar: #3aa576; --track: #edf0eb; --gone: #f4f3ee; --warn: #94570a;
  --fixed: #b4b9b3; --messages: #e2b867; --calls: #a58fd0; --results: #5b93c9; --saved: #bfe6d3;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #111513; --card: #191f1c; --rule: #2c3531; --ink: #e6ebe7; --soft: #a0aca4;
    --dim: #7f8b84; --accent: #62d3a0; --bar: #3aa576; --track: #232b27; --gone: #141917; --warn: #e7b363;
    --fixed: #4d5752; --messages: #a9843c; --calls: #7c68ab; --results: #3f78b0; --saved: #1f5a41;
  }
}
* { box-sizing: border-box; }
body {
  margin: 0 auto; padding: 3rem 1.25rem; max-width: 62rem; background: var(--page); color: var(--ink);
  font: 1rem/1.55 system-ui, sans-serif; overflow-wrap: anywhere;
}
h1 { margin: 0.1rem 0 0.4rem; font-size: 2rem; line-height: 1.2; letter-spacing: -0.02em; }
h2 { margin: 0 0 0.6rem; font-size: 1.1rem; }
p { margin: 0.4rem 0; max-width: 48rem; }
code, pre, .listing { font: 0.82rem/1.5 ui-monospace, "DejaVu Sans Mono", monospace; }
pre { margin: 0.5rem 0 0; padding: 0.6rem 0.8rem; border-radius: 6px; background: var(--track); white-space: pre-wrap; }
.brand { color: var(--accent); font-weight: 700; }
.note, footer { color: var(--soft); font-size: 0.87rem; }
.wide { margin-top: 0.8rem; max-width: none; }
footer { margin-top: 1.5rem; }
section, .figure { padding: 1.1rem 1.3rem; border: 1px solid var(--rule); border-radius: 10px; background: var(--card); }
section { margin-top: 1rem; }

.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr)); gap: 1rem; margin-top: 1.6rem; }
.figure b { display: block; font-size: 2.2rem; line-height: 1.25; letter-spacing: -0.02em; }
.figure p { margin: 0.1rem 0; }
.figure.chosen { border-color: var(--bar); box-shadow: 0 0 0 1px var(--bar); }
.figure.chosen b { color: var(--accent); }
.figure .track { margin: 0.4rem 0 0.6rem; }
.track { height: 0.6rem; border-radius: 3px; background: var(--track); overflow: hidden; }
.track div { height: 100%; background: var(--bar); }

.chart { position: relative; height: 18rem; margin: 1.4rem 0 0 2.8rem; }
.chart svg { position: absolute; width: 100%; height: 100%; overflow: visible; }
.level { position: absolute; width: 100%; border-top: 1px solid var(--rule); }
.level span { position: absolute; right: calc(100% + 0.4rem); top: -0.65rem; white-space: nowrap; }
.level, .axis { color: var(--soft); font-size: 0.8rem; }
.axis { display: flex; justify-content: space-between; margin: 0.2rem 0 0 2.8rem; }
.legend { display: flex; flex-wrap: wrap; gap: 0.1rem 1.1rem; margin: 0.7rem 0; padding: 0; list-style: none; font-size: 0.87rem; }
.legend i { display: inline-block; width: 0.9rem; height: 0.7rem; margin-right: 0.35rem; background: var(--band); }
.legend .without { height: 0.3rem; border-top: 2px solid var(--accent); }
.chart polygon { fill: var(--band); }
.chart .without { fill: none; stroke: var(--accent); stroke-width: 1.5; vector-effect: non-scaling-stroke; }
.fixed { --band: var(--fixed); }
.messages { --band: var(--messages); }
.calls { --band: var(--calls); }
.results { --band: var(--results); }
.saved { --band: var(--saved); }

.scrolls { overflow-x: auto; margin: 0.5rem 0; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
.data th, .data td { padding: 0.3rem 1.2rem 0.3rem 0; text-align: right; white-space: nowrap; font-size: 0.92rem; }
.data th { color: var(--soft); font-size: 0.8rem; font-weight: 500; }
.data td { border-top: 1px solid var(--rule); }
.data .label { max-width: 24rem; text-align: left; overflow: hidden; text-overflow: ellipsis; }
.data .bar { width: 34%; min-width: 5rem; }
.data tr > :last-child { padding-right: 0; }
@media (max-width: 34rem) {
  body { padding: 1.5rem 0.7rem; }
  h1 { font-size: 1.5rem; }
  section, .figure { padding: 0.9rem; }
  .chart { height: 13rem; }
  .data th, .data td { padding-right: 0.4rem; font-size: 0.76rem; }
  .data .label { white-space: normal; overflow-wrap: break-word; }
  .data th { white-space: normal; overflow-wrap: normal; vertical-align: bottom; }
  .data td.label:last-child { min-width: 5rem; }
  .data .bar { display: none; }
  .scrolls { margin-inline: -0.3rem; }
}

.listing { table-layout: fixed; }
.listing td { padding: 0 0.6rem; vertical-align: top; }
.listing .number { width: 4.4rem; color: var(--dim); text-align: right; user-select: none; }
.listing .text { white-space: pre-wrap; tab-size: 8; }
.listing .why { width: 23%; border-left: 2px solid transparent; font-family: system-ui, sans-serif; user-select: none; }
.listing .edited .why, .listing .gone .why { border-color: var(--bar); color: var(--accent); }
.listing .why span { color: var(--soft); }
.listing .gone, del { background: var(--gone); color: var(--dim); }
del { border-radius: 2px; text-decoration-color: var(--rule); }
.gone del { text-decoration: none; }
`);
