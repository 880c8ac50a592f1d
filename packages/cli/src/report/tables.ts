import { isAbsolute, win32 } from "node:path";
import { RULE_PREFIX } from "@tof/core/internal";
import type { Paths } from "@tof/pipeline";
import { briefReason } from "../terminal/explanations.ts";
import { figure, percent, shortPath, shortSize, tokens } from "../terminal/format.ts";
import { sum } from "./groups.ts";
import { type Section, shareOf } from "./section.ts";
import type { Named, Savings, Summary } from "./tally.ts";

type Group = Named<Savings>;

export interface Audience {
  paths: Paths;
  /** How to run tof, in a command that the report advises. */
  tof: string;
  /** A page is sent to others, so unless asked it holds no command or path, and only a project's last name. */
  showsCalls: boolean;
  /** The most rows in a table. */
  rows: number;
}

/** A table of the first groups, which says how many it leaves out. */
export function topOf<Item>(
  heading: string,
  columns: string[],
  items: readonly Item[],
  { rows }: Audience,
  rowOf: (item: Item) => { cells: string[]; share?: number },
): Section {
  return {
    heading,
    table: { columns, rows: items.slice(0, rows).map(rowOf), more: Math.max(0, items.length - rows) },
  };
}

/** Where the saving came from: projects, weeks, kinds and profiles. */
export function describeGroups(summary: Summary, audience: Audience): Section[] {
  const { byProject, byWeek, byKind, byRuntime, byTool, byProfile } = summary;
  const savings = (heading: string, label: string, groups: readonly Group[]): Section =>
    topOf(heading, [label, "results", "tokens", "saved", "share"], groups, audience, (group) => ({
      cells: [
        group.name,
        figure(group.results),
        tokens(group.tokens),
        tokens(group.netTokens),
        percent(group.netTokens, group.tokens),
      ],
      share: shareOf(group.netTokens, group.tokens),
    }));
  const allSaved = sum(byProfile, ({ netTokens }) => Math.max(0, netTokens));
  const profiles = (heading: string, label: string, groups: readonly Group[]): Section =>
    topOf(heading, [label, "results", "undone", "bytes", "tokens", "of saving"], groups, audience, (group) => ({
      cells: [
        group.name.replace(RULE_PREFIX, ""),
        figure(group.results),
        figure(group.undone),
        shortSize(group.netBytes),
        tokens(group.netTokens),
        group.netTokens < 0 ? "–" : percent(group.netTokens, allSaved),
      ],
      share: shareOf(group.netTokens, allSaved),
    }));
  const isRule = ({ name }: Group): boolean => name.startsWith(RULE_PREFIX);
  const projects = byProject.map((group) => ({ ...group, name: pathFor(group.name, audience) }));
  const builtIn = byProfile.filter((group) => !isRule(group));
  return [
    savings("By project", "project", projects),
    savings("By week", "from", byWeek),
    savings("By kind", "kind", byKind),
    savings("By runtime", "runtime", byRuntime.length > 1 ? byRuntime : []),
    savings("By MCP tool", "tool", byTool),
    profiles("By profile", "profile", builtIn),
    profiles("By rule", "rule", byProfile.filter(isRule)),
  ];
}

/** `win32` takes either kind of separator, and a transcript may come from either system. */
export function pathFor(path: string, { paths, showsCalls }: Audience): string {
  if (!showsCalls) return win32.basename(path) || path;
  return isAbsolute(path) ? shortPath(path, paths) : path;
}

export const describePassed = ({ passedThrough, total }: Summary, audience: Audience): Section =>
  topOf("Passed through", ["reason", "results", "tokens", "of all"], passedThrough, audience, (group) => ({
    cells: [briefReason(group.name), figure(group.results), tokens(group.tokens), percent(group.tokens, total.tokens)],
    share: shareOf(group.tokens, total.tokens),
  }));
