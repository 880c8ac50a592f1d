/** What a line of a file looks like. Each pattern sees one line, without its number and indentation. */

export const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(`^(?:${patterns.map(({ source }) => source).join("|")})`);

const IMPORT = anyOf(
  /import (?:[\w.]+(?: as \w+)?;?$|[{*("']|\w+,? (?:from |\{)|type |static )/,
  /from [\w.]+ import /,
  /(?:package|namespace|using|use|mod|open) [\w.:\\]+;?$/,
  /(?:require|require_relative|source|load) ['"$]/,
  /#(?:include [<"]|define \w|ifn?def \w|pragma |endif|!\/|!?\[\w)/,
  /<\?php/,
);
const DECLARATION = anyOf(
  /(?:async |pub |export |local |private |static ){0,3}(?:def|defp|fn|func|fun|function|sub) [\w.:?!]+(?: ?[(<[]|$| do$)/,
  /(?:class|module|defmodule|struct|enum|trait|interface) [A-Z_][\w.:]*(?:[(:<]|$| [<{:]| do$| extends | implements )/,
  /(?:export )?(?:const|let|var|val|local|type|data|my) (?:mut )?[\w$@{[(][^=]{0,120}= /,
  /(?:export|declare|public|private|protected|override|abstract|typedef|template|impl|pub) (?:[a-z]+ )?\S*[^a-z ]/,
  /@[a-zA-Z][\w.]*(?:\(|$)/,
  /[a-z][\w']* :: \S/,
);
const CONTROL = anyOf(
  /(?:if|elif|for|while|with|except|match|case|async for|async with) .*:$/,
  /(?:else|try|finally|except):$/,
  /(?:return|yield|raise|throw|await|assert|defer)(?:$| [^ ]*[^a-z ]| \w+$| \w+ [-+*/=<>!])/,
  /(?:if|elif|elsif|elseif|for|while|until|case) .*[ ;](?:then|do|in)$/,
  /(?:end|fi|esac|else|pass|break|continue|begin|ensure)$/,
  /[\w.:@]+[ (].* do(?: \|[\w, ]+\|)?$/,
);
const ASSIGNMENT = anyOf(
  /[\w$@][\w$.>[\]'"-]{0,80}(?:, \w+){0,5}(?:: [\w.[\], |]{1,60})? {1,30}(?:[-+*/|?:]?=|<-|\|\|=) \S/,
  /(?:export )?[A-Z_][A-Z\d_]*=(?:["'$(]|\S*$)/,
  /\w+ ?=\S*$/,
);
const CALL = anyOf(/[\w$@.][\w$.:>?!-]{0,80}\((?:$|[^\d)].*[),]$|\d[^)]*\)$|\))/, /\((?:def\w*|let\*?|ns|setq) /);
const SHELL = anyOf(/set -[eux]/, /(?:echo|printf|cd|mkdir|cp|rm|exec) .{0,200}["$]/, /\.PHONY:/);
const SQL = anyOf(/(?:SELECT|INSERT INTO|(?:CREATE|ALTER|DROP) [A-Z]+|DELETE FROM|FROM|WHERE|(?:LEFT |INNER )?JOIN) /);
/** How a line ends that closes a statement, opens a block, holds a whole block, or is an item of a list. */
const CODE_ENDING = /(?:[;{]|[; ]\}|\},|[)\]'"],)$/;
const DOCKERFILE = anyOf(/(?:RUN|COPY|WORKDIR|ENV|ARG|EXPOSE|CMD|ENTRYPOINT) [^ ]/);
const TOML_TABLE = anyOf(/\[\[?[a-zA-Z][\w."-]*\]\]?$/);
const TEMPLATE_TAG = anyOf(/\{[{%]-? /, /<%/, /\\(?:begin|end|section|usepackage)\b/);
const COMMENT = anyOf(/\/\/[ /!]/, /\/\*/, /\*\/$/, /\* @\w/, /"""/, /<#/);
const SOURCE = anyOf(
  COMMENT,
  IMPORT,
  DECLARATION,
  CONTROL,
  ASSIGNMENT,
  CALL,
  SHELL,
  SQL,
  DOCKERFILE,
  TOML_TABLE,
  TEMPLATE_TAG,
);

/** A key with one plain or quoted value, or none. Programs write `word: a whole sentence`. */
const YAML = /^(?:- )?[a-zA-Z_][\w./-]{0,80}:(?:$| (?:\S*[^\s:]$|["'[{|>&!$]))/;
/** Most lines are neither, and one test says so. */
const SOURCE_OR_YAML = anyOf(SOURCE, YAML);
const NOT_YAML =
  /^(?:error|warning|warn|note|help|hint|info|debug|remote|fatal|expected|received|actual|[0-9a-f]{12}):|: (?:ok|failed|passed|done)$|\.\w{1,4}:(?: \d+)?$/i;

const JSON_MEMBER = /^"(?:[^"\\]|\\.){0,200}": ?\S/;
const JSON_ON_ONE_LINE = /^\[?\{ ?"[^"]{0,200}": ?\S/;
const JSON_PART = /^(?:[[\]{}, ]+$|"(?:[^"\\]|\\.)*",?$)/;
const LOG_RECORD = /"(?:level|lvl|severity|levelname|msg|message|time|timestamp|@timestamp|ts|Action|reason|event)": ?/;

const TAG = /^<(?:\/?[a-zA-Z][\w:.-]*(?:[ >/]|$)|!--|!doctype|\?xml)/i;
const MARKDOWN = /^(?:#{2,6} \S|```|[-*] (?:\[[ x]\] |`|\*\*|\[[^\]]+\]\()|\| ?:?-{3,}:? ?\|)/;

/**
 * `setting` is YAML. `answer` is JSON or HTML, which may be a server's.
 * `prose` is Markdown, whose other lines look like anything.
 */
export type Sign = "source" | "setting" | "answer" | "prose";

export function signOf(text: string): Sign | undefined {
  switch (text.charAt(0)) {
    case '"':
    case "{":
    case "[":
    case "]":
    case "}":
      if (JSON_ON_ONE_LINE.test(text)) return LOG_RECORD.test(text) ? undefined : "answer";
      if (JSON_MEMBER.test(text) || JSON_PART.test(text)) return "answer";
      break;
    case "<":
      if (TAG.test(text)) return "answer";
      break;
    case "#":
    case "`":
    case "-":
    case "*":
    case "|":
      if (MARKDOWN.test(text)) return "prose";
  }
  if (";{},".includes(text.charAt(text.length - 1)) && CODE_ENDING.test(text.slice(-2))) return "source";
  if (!SOURCE_OR_YAML.test(text)) return undefined;
  if (SOURCE.test(text)) return "source";
  return NOT_YAML.test(text) ? undefined : "setting";
}

/** Comments, list items and closing brackets: no sign of a file, but at home in one. */
export const FITS_IN_FILE = /^(?:#|\/[/*]|\*|--|- |;|%|["')\]}]|[\w.-]+:(?: |$)|[\w.-]+ ?=)/;
