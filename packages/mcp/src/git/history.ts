import { isDiffHeaderNoise, Lines, readDiffFiles } from "@tof/core/internal";
import type { Config } from "@tof/pipeline";
import { joinLines } from "../answer/view.ts";
import type { FilterLevel } from "../tool.ts";
import type { Arguments } from "./arguments.ts";
import type { Git, GitView } from "./git.ts";

export interface GitLimits {
  commits: number;
  contextLines: number;
}

export function limitsAt(level: FilterLevel, { gitLogMax, diffContextLines }: Config): GitLimits {
  const share = level === "aggressive" ? 0.5 : 1;
  return { commits: Math.ceil(gitLogMax * share), contextLines: Math.floor(diffContextLines * share) };
}

const PLAIN_DIFF = [
  "--no-color",
  "--no-ext-diff",
  "--no-textconv",
  "--no-relative",
  "--src-prefix=a/",
  "--dst-prefix=b/",
];
const WITHOUT_HUNKS = /^--(?:(?:num|short)?stat|name-)/;

export async function diff(git: Git, { options, operands }: Arguments, limits: GitLimits): Promise<GitView> {
  // `--unified` would add the hunks to a list of files.
  const context = options.some((option) => WITHOUT_HUNKS.test(option)) ? [] : [`--unified=${limits.contextLines}`];
  const ran = await git("diff", ...PLAIN_DIFF, ...context, ...options, ...operands);
  const lines = new Lines(ran.stdout);
  const parts: string[] = [];
  let copied = 0;
  for (const { path, header, body } of readDiffFiles(lines)) {
    parts.push(ran.stdout.slice(copied, lines.start(header)), `=== ${path}\n`);
    for (let line = header + 1; line < body; line++) {
      const text = lines.whole(line);
      if (!isDiffHeaderNoise(text, path) && !text.endsWith(" /dev/null")) parts.push(`${text}\n`);
    }
    copied = lines.start(body);
  }
  const text = parts.join("") + ran.stdout.slice(copied);
  const nothing =
    options.length + operands.length === 0 ? "No unstaged changes. For staged ones, pass --staged." : "No changes.";
  return { ran, text: joinLines(text || nothing, ran.stderr) };
}

const UNITS = Object.entries({ y: 31_557_600, mo: 2_629_800, d: 86_400, h: 3600, m: 60 });

function ageOf(seconds: number): string {
  const [unit, length] = UNITS.find(([, length]) => seconds >= length) ?? ["s", 1];
  return `${Math.max(0, Math.floor(seconds / length))}${unit} ago`;
}

export const MORE_COMMITS = "[tof: there are more commits; pass -n or --skip]";

const COUNT_OPTIONS = { "max-count": /^(?:-n|--max-count=)(\d+)$/, skip: /^--skip=(\d+)$/ };

export function countOption(options: readonly string[], name: keyof typeof COUNT_OPTIONS): number | undefined {
  const value = options.map((option) => COUNT_OPTIONS[name].exec(option)?.[1]).findLast(Boolean);
  return value === undefined ? undefined : Number(value);
}

export async function log(git: Git, { options, operands }: Arguments, limits: GitLimits): Promise<GitView> {
  const limit = countOption(options, "max-count") ?? limits.commits;
  const format = [
    "--format=%h %ct %s",
    "--abbrev=7",
    "--no-color",
    "--no-show-signature",
    "--no-decorate",
    "--encoding=UTF-8",
  ];
  const ran = await git("log", ...format, ...options, `--max-count=${limit + 1}`, ...operands);
  const commits = ran.stdout.split("\n").filter(Boolean);
  const lines = commits.slice(0, limit).map((commit) => {
    const [hash, time, ...subject] = commit.split(" ");
    return `${hash} ${subject.join(" ")} (${ageOf(Date.now() / 1000 - Number(time))})`;
  });
  const more = commits.length > limit && MORE_COMMITS;
  return { ran, text: joinLines(lines.join("\n") || "No commits.", more, ran.stderr) };
}
