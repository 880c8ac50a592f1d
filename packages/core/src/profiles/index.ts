import type { Profile } from "../model/profile.ts";
import { autoconf, cargo, docker, gradle, make, maven, ninja, setuptools, swift } from "./builds/builds.ts";
import { compilerCommands } from "./builds/compiler-commands.ts";
import { apt, bundler, composer, goModules, npm, pip, pnpm, poetry, uv, yarn } from "./builds/installs.ts";
import { msbuild } from "./builds/msbuild.ts";
import { viteAssets } from "./builds/vite-assets.ts";
import { cleanFiles } from "./diagnostics/clean-files.ts";
import { eslint } from "./diagnostics/eslint.ts";
import { codeFrames } from "./diagnostics/framed.ts";
import { lintFrames } from "./diagnostics/lint-frames.ts";
import { diagnostics } from "./diagnostics/located.ts";
import { templateNotes } from "./diagnostics/template-notes.ts";
import { budget } from "./generic/budget.ts";
import { repeatBlocks } from "./generic/repeat-blocks.ts";
import { repeatLines } from "./generic/repeat-lines.ts";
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
import { repeatedTraces } from "./logs/repeated-traces.ts";
import { routineLines } from "./logs/routine.ts";
import { stackFrames } from "./logs/stack-frames.ts";
import { longHits } from "./search/long-hits.ts";
import { paths } from "./search/paths.ts";
import { searchHits } from "./search/search-hits.ts";
import { sameCause } from "./tests/causes/same-cause.ts";
import { consoleHeadings } from "./tests/console-headings.ts";
import { coverageTable } from "./tests/coverage-table.ts";
import { django } from "./tests/django.ts";
import { goPackages } from "./tests/go-test.ts";
import { RUNNERS } from "./tests/index.ts";
import { loggedFrames } from "./tests/logged-frames.ts";
import { pytestFrames } from "./tests/pytest-frames.ts";
import { rulers } from "./tests/rulers.ts";
import { compose } from "./tools/compose.ts";
import { curl } from "./tools/curl.ts";
import { downloads } from "./tools/downloads.ts";
import { ghChecks } from "./tools/gh-checks.ts";
import { terraform } from "./tools/terraform.ts";

/** In the order in which they claim lines. */
export const PROFILES: readonly Profile[] = [
  gitDiff,
  // What tools print.
  sameCause,
  goPackages,
  pytestFrames,
  loggedFrames,
  ...RUNNERS,
  django,
  ...[githubActions, cargo, docker, make, ninja, maven, gradle, msbuild, swift, setuptools, autoconf, viteAssets],
  ...[npm, pnpm, yarn, pip, uv, poetry, apt, goModules, bundler, composer],
  ...[terraform, compose, curl, downloads, templateNotes, lintFrames],
  ...[gitTransfer, gitHooks, gitStatus, gitLog, cleanFiles, gitRefs, redraws, ghRun, ghChecks, githubApi, html],
  ...[routineLines, repeatedTraces],
  // Repeats before reshaping: a block that is cut could no longer be folded.
  repeatLines,
  repeatBlocks,
  ...[consoleHeadings, coverageTable, rulers, stackFrames, codeFrames, eslint, diagnostics, compilerCommands],
  // The budget before grouping, so that a list is cut first and its rest is grouped.
  budget,
  ...[longHits, searchHits, paths, json],
  // What knows no format takes what is left.
  ...[logLines, prefixes],
];
