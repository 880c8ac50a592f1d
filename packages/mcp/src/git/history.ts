import { isDiffHeaderNoise, Lines, readDiffFiles } from "@tof/core";
import type { Config } from "@tof/pipeline";
import { joinLines } from "../answer/view.ts";
import type { Arguments } from "./arguments.ts";
import type { Git, GitView } from "./git.ts";

const PLAIN_DIFF = [
  "--no-color",
  "--no-ext-diff",
  "--no-textconv",
  "--no-relative",
  "--src-prefix=a/",
  "--dst-prefix=b/",
];
const WITHOUT_HUNKS = /^--(?:(?:num|short)?stat|name-)/;

export async function diff(git: Git, { options, operands }: Arguments, config: Config): Promise<GitView> {
  // `--unified` would add the hunks to a list of files.
  const context = options.some((option) => WITHOUT_HUNKS.test(option)) ? [] : [`--unified=${config.diffContextLines}`];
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

export async function log(git: Git, { options, operands }: Arguments, config: Config): Promise<GitView> {
  const asked = options.map((option) => /^(?:-n|--max-count=)(\d+)$/.exec(option)?.[1]).findLast(Boolean);
  const limit = Number(asked ?? config.gitLogMax);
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
  const more = commits.length > limit && "[tof: there are more commits; pass -n or --skip]";
  return { ran, text: joinLines(lines.join("\n") || "No commits.", more, ran.stderr) };
}
