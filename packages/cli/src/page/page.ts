import { existsSync, writeFileSync } from "node:fs";
import { bestEffort, hasCode, messageOf, readRegularFile } from "@tof/pipeline";
import { InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { plain, print, write } from "../terminal/print.ts";
import { type Html, html } from "./html.ts";
import { STYLE } from "./style.ts";

/** How every page begins, by which a later one knows that it may take the file's place. */
const OPENING = html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="tof">`;

const MAX_PAGE_BYTES = 2 ** 30;

export interface Page {
  /** The subcommand that made it. */
  command: string;
  title: string;
  body: Html;
}

/** One file that loads nothing and runs nothing. The policy holds even if escaping were to fail. */
const markupOf = ({ command, title, body }: Page): Html => html`${OPENING}
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · tof ${command}</title>
<style>${STYLE}</style>
</head>
<body>
<header><div class="brand">tof ${command}</div><h1>${title}</h1></header>
<main>${body}</main>
<footer>Made by tof ${version}. This page loads nothing and runs no script.</footer>
</body>
</html>
`;

export const htmlOption = (): Option =>
  new Option("--html [file]", "write one self-contained page, to this file or to a redirect")
    .conflicts("json")
    .argParser((file) => {
      // `--html INPUT` would otherwise take the input for the file to write.
      if (!/\.html?$/i.test(file))
        throw new InvalidArgumentError("The page's name must end in .html. Put --html last.");
      return file;
    });

/** @param target `true` is standard output, unless that is a terminal. */
export async function writePage(page: Page, target: string | true): Promise<void> {
  const { source } = markupOf(page);
  if (target === true && !process.stdout.isTTY) return write(source);
  const file = target === true ? `tof-${page.command}.html` : target;
  if (existsSync(file) && !isReplaceable(file))
    throw new Error(`${file} exists, and tof did not write it. Give --html another name.`);
  try {
    // The page may quote output, and so secrets.
    writeFileSync(file, source, { mode: 0o600 });
  } catch (error) {
    throw new Error(`cannot write ${file}: ${hasCode(error, "ENOENT") ? "no such folder" : messageOf(error)}`);
  }
  print(`Wrote ${plain(file)}`);
}

function isReplaceable(file: string): boolean {
  const start = bestEffort(() => readRegularFile(file, MAX_PAGE_BYTES))?.toString("utf8", 0, OPENING.source.length);
  return start === "" || start === OPENING.source;
}
