/** Finds a file's licence header. Only the sentences of common licences count, so a note among them stays. */

/**
 * The start and the end of each, as patterns: Apache, MIT and ISC, BSD, GNU, Mozilla, and the usual pointers to a
 * LICENSE file. The words between vary with the project and the licence's version.
 */
const SENTENCES = [
  ["Licensed under the Apache License", "compliance with the License"],
  ["Licensed to the Apache Software Foundation", "license agreements"],
  ["See the NOTICE file distributed", "copyright ownership"],
  ["The ASF licenses this file", "compliance with the License"],
  ["You may obtain a copy of the License at", "licenses/LICENSE-2\\.0"],
  ["Unless required by applicable law", "express or implied"],
  ["See the License for the specific language", "under the License"],
  ["Permission is hereby granted, free of charge", "the following conditions"],
  ["Permission to use, copy, modify", "(?:in all copies|hereby granted(?=\\.))"],
  ["The above copyright notice and this permission notice", "of the Software"],
  ["THE SOFTWARE IS PROVIDED", "(?:NONINFRINGEMENT|AND FITNESS)"],
  ["IN NO EVENT SHALL", "(?:(?:IN THE|OF THIS) SOFTWARE(?=\\.)|SUCH DAMAGE)"],
  ["Redistribution and use in source and binary forms", "conditions are met"],
  ["Redistributions of source code must", "following disclaimer"],
  ["Redistributions in binary form must", "with the distribution"],
  ["Neither the names? of", "written permission"],
  ["THIS SOFTWARE IS PROVIDED BY", "ARE DISCLAIMED"],
  ["This (?:program|library|file) is free software", "any later version"],
  ["This (?:program|library|file) is distributed in the hope", "PARTICULAR PURPOSE"],
  ["See the GNU", "for more details"],
  ["You should have received a copy of the GNU", "(?:along with this (?:program|library)(?=\\.)|USA)"],
  ["If not, see", "gnu\\.org/licenses/>?"],
  ["This Source Code Form is subject to the terms", "License, v\\. 2\\.0"],
  ["If a copy of the MPL was not distributed", "mozilla\\.org/MPL/2\\.0/"],
  ["Use of this source code is governed by", "in the LICENSE file"],
  ["This source code is licensed under the", "of this source tree"],
];

const BULLET = String.raw`(?:\d\. |[*-] )?`;
/** Anything but the end of a sentence. */
const MIDDLE = String.raw`(?:[^.]|\.(?!\s)){0,900}?`;
const acrossLines = (words = ""): string => words.replaceAll(" ", String.raw`\s{1,4}`);
const SENTENCE = new RegExp(
  SENTENCES.map(([start, end]) => `${BULLET}${acrossLines(start)}${MIDDLE}${acrossLines(end)}[.:]?`).join("|"),
  "g",
);
const NAME = String.raw`(?:\p{Lu}\p{Ll}{1,20},?|LLC|GmbH|Inc\.|Ltd\.|the|and|project|contributors|authors)`;
const COPYRIGHT = String.raw`Copyright (?:\([cC]\) |© )?\d{4}[\d, -]{0,30}?(?: ${NAME}){1,4}\.?`;
/** Whole lines. */
const NOTICE = new RegExp(
  String.raw`^(?:${COPYRIGHT}|(?:${COPYRIGHT} )?All [Rr]ights [Rr]eserved\.|SPDX-License-Identifier: [\w.+-]{1,40}|@license|(?:The )?MIT License)$`,
  "u",
);

/** Comments that a compiler or linter reads. */
const DIRECTIVE = /^\/\/go:|^\/\/ ?\+build|^\/\/[/!]|@ts-|@jsx|@flow|eslint|coding[:=]|^#!/;
const COMMENT_MARKS = /^\s{0,9}(?:\/\*[*!]?|\*(?!\/)|\/\/|#|--)|\*\/\s{0,9}$/g;
const PROSE = /\.(?:md|mdx|txt|rst)$/i;
/** More than any licence's header takes. */
const MAX_LINES = 80;
const MAX_LINE_LENGTH = 1000;

/** Lines counted from 0, without `end`. */
export interface LineRange {
  first: number;
  end: number;
}

/** The first comment, if all of it is a licence; otherwise the longest run of licence lines within it. */
export function licenceOf(path: string, lines: readonly string[]): LineRange | undefined {
  const comment = PROSE.test(path) ? undefined : firstComment(lines.slice(0, MAX_LINES));
  if (!comment) return undefined;
  const sources = lines.slice(comment.first, comment.end);
  if (sources.some((line) => line.length > MAX_LINE_LENGTH)) return undefined;
  const texts = sources.map((line) => line.replace(COMMENT_MARKS, "").trim());
  const leftOver = texts
    .map((text) => (NOTICE.test(text) ? "" : text))
    .join("\n")
    .replace(SENTENCE, (sentence) => sentence.replace(/[^\n]/g, ""))
    .split("\n");
  const isLicence = leftOver.map((text) => text.trim() === "");
  if (isLicence.every(Boolean)) return comment;
  // What opens and closes the comment stays with the note, which would otherwise read as code.
  const run = longestRun(sources.map((line, at) => !!isLicence[at] && !/\/\*|\*\//.test(line)));
  return { first: comment.first + run.first, end: comment.first + run.end };
}

function firstComment(lines: readonly string[]): LineRange | undefined {
  const first = lines.findIndex((line) => line.trim() !== "" && !DIRECTIVE.test(line));
  const opening = /^(?:\/\*|\/\/|#(?= |$)|--(?= |$))/.exec(lines[first] ?? "")?.[0];
  if (!opening) return undefined;
  const isPast = (line: string, at: number): boolean =>
    opening === "/*"
      ? !!lines[at - 1]?.includes("*/")
      : !line.startsWith(opening) || DIRECTIVE.test(line) || /^#\w/.test(line);
  const end = lines.findIndex((line, at) => at > first && isPast(line, at));
  const sharesLineWithCode = opening === "/*" && !lines[end - 1]?.trimEnd().endsWith("*/");
  return end > 0 && !sharesLineWithCode ? { first, end } : undefined;
}

function longestRun(flags: readonly boolean[]): LineRange {
  let longest = { first: 0, end: 0 };
  let first = 0;
  flags.forEach((flag, at) => {
    if (!flag) first = at + 1;
    else if (at + 1 - first > longest.end - longest.first) longest = { first, end: at + 1 };
  });
  return longest;
}
