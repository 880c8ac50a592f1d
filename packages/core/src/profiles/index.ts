import type { Profile } from "../model/profile.ts";
import { cargo, docker, gradle, make, maven } from "./builds/builds.ts";
import { compilerCommands } from "./builds/compiler-commands.ts";
import { apt, goModules, npm, pip, pnpm, yarn } from "./builds/installs.ts";
import { cleanFiles } from "./diagnostics/clean-files.ts";
import { eslint } from "./diagnostics/eslint.ts";
import { codeFrames } from "./diagnostics/framed.ts";
import { diagnostics } from "./diagnostics/located.ts";
import { budget } from "./generic/budget.ts";
import { repeatBlocks } from "./generic/repeat-blocks.ts";
import { repeatLines } from "./generic/repeat-lines.ts";
import { sharedPrefix } from "./generic/shared-prefix.ts";
import { similarLines } from "./generic/similar-lines.ts";
import { tables } from "./generic/tables.ts";
import { gitDiff } from "./git/git-diff.ts";
import { gitLog } from "./git/git-log.ts";
import { gitRefs } from "./git/git-refs.ts";
import { gitStatus } from "./git/git-status.ts";
import { gitHooks, gitTransfer } from "./git/progress.ts";
import { ghRun, githubActions } from "./logs/github-actions.ts";
import { githubApi } from "./logs/github-api.ts";
import { html } from "./logs/html.ts";
import { json } from "./logs/json.ts";
import { logLines } from "./logs/log-lines.ts";
import { prefixes } from "./logs/prefixes.ts";
import { redraws } from "./logs/redraws.ts";
import { stackFrames } from "./logs/stack-frames.ts";
import { longHits } from "./search/long-hits.ts";
import { paths } from "./search/paths.ts";
import { searchHits } from "./search/search-hits.ts";
import { consoleHeadings } from "./tests/console-headings.ts";
import { coverageTable } from "./tests/coverage-table.ts";
import { django } from "./tests/django.ts";
import { goPackages } from "./tests/go-test.ts";
import { RUNNERS } from "./tests/index.ts";

/** In the order in which they claim lines. */
export const PROFILES: readonly Profile[] = [
  gitDiff,
  // What tools print.
  goPackages,
  ...RUNNERS,
  django,
  ...[githubActions, cargo, docker, make, maven, gradle, npm, pnpm, yarn, pip, apt, goModules],
  ...[gitTransfer, gitHooks, gitStatus, gitLog, cleanFiles, gitRefs, redraws, ghRun, githubApi, html],
  // Repeats before reshaping: a block that is trimmed could no longer be folded.
  repeatLines,
  repeatBlocks,
  ...[consoleHeadings, coverageTable, stackFrames, codeFrames, eslint, diagnostics, compilerCommands],
  // The budget before grouping, so that a list is cut first and its rest is grouped.
  budget,
  ...[longHits, searchHits, paths, json],
  // What knows no format takes what is left.
  ...[tables, similarLines, sharedPrefix, logLines, prefixes],
];
