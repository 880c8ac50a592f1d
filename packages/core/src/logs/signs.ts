/** What a log's own lines say: that it is one, and whether a sensitive program wrote it. */
import type { Lines } from "../lines/lines.ts";
import type { Plan } from "../model/plan.ts";

const RECORD_SIGNS = {
  // Before a comma and a value, a time is a table's column.
  time: /\b\d\d?:\d\d:\d\d(?![\d.:+Z-]{0,20},(?!\d{3}\b(?!,)))/,
  level: /\b(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|FATAL|CRITICAL)\b(?!,)/,
  namedLevel: /\b(?:level|severity)"?[=:]|^\[?(?:debug|info|warn|error)[\]:]/,
  request: /\b(?:GET|HEAD|POST|PUT|PATCH|DELETE) "?\//,
};
const RECORD = new RegExp(
  Object.values(RECORD_SIGNS)
    .map(({ source }) => source)
    .join("|"),
);
const HEADER_LENGTH = 120;
const MIN_RECORDS = 3;
/** Of the lines at the margin. The others of a log are tracebacks and what the program printed. */
const MIN_SHARE = 0.2;
const KNOW_NO_FORMAT = ["budget", "excerpt"];

/** Whether the lines are a log's records, or a profile has known them as a tool's own. */
export function readsAsLog(lines: Lines, { edits }: Plan): boolean {
  if (edits.some(({ kind, profile }) => kind === "omit" && !KNOW_NO_FORMAT.includes(profile.name))) return true;
  let [atMargin, records] = [0, 0];
  for (let line = 0; line < lines.count; line++) {
    const isRecord = RECORD.test(lines.whole(line).slice(0, HEADER_LENGTH));
    if (isRecord) records++;
    if (isRecord || lines.indent(line) === 0) atMargin++;
  }
  return records >= MIN_RECORDS && records >= MIN_SHARE * atMargin;
}

const SENSITIVE_NAME =
  /(?:^|[^a-z])(?:deploy|migrat|audit|destroy|publish|rollout|terraform|tofu|pulumi|ansible|helm|trivy|snyk|semgrep|(?:tf-?)?apply)/i;

const SENSITIVE_LINES = {
  terraform: /(?:Apply|Destroy) complete! |: (?:Still )?(?:[Cc]reat|[Dd]estroy|[Mm]odify)ing\.\.\./,
  pulumi: /^(?:Updating|Destroying) \(\S+\)/,
  cloudFormation: /\b(?:CREATE|UPDATE|DELETE)_(?:IN_PROGRESS|COMPLETE|FAILED)\b/,
  ansible: /^(?:PLAY|TASK) (?:\[|RECAP)/,
  kubectl: /^[a-z][\w.]{0,80}\/\S+ (?:created|configured|unchanged)$|^\S+ "\S+" deleted$|^Waiting for deployment "/,
  helm: /^STATUS: deployed$|^Release "\S+" (?:has been upgraded|uninstalled)/,
  alembic: /\bRunning (?:upgrade|downgrade) /,
  rails: /^== \d+ \w+: (?:migrating|reverting)/,
  flywayOrPrisma: /\bMigrating schema |^Applying migration `|\bRunning Changeset: /,
  npmAudit: /^# npm audit report/,
  scanners: /^Total: \d+ \((?:UNKNOWN|LOW|HIGH): |^>> Issue: \[B\d|^Vulnerability #\d|^Found \d+ known vulnerabilit/,
};
const SENSITIVE_LINE = new RegExp(
  Object.values(SENSITIVE_LINES)
    .map(({ source }) => source)
    .join("|"),
);
/** Django prints its migrations for a test database too. */
const DJANGO_MIGRATES = /^Running migrations:$/;
const TEST_DATABASE = "Creating test database";
/** As `npm run`, `sh -x` and CI systems show the command that they are about to run. */
const ECHOED_COMMAND = /^[>$+] (?:@?[^\s@]+@\S+ (?<script>\S+)|(?<command>\S.*))/;
const MAX_ECHOED_COMMANDS = 50;
const MAX_EXAMINED = 300;

export const hasSensitiveName = (path: string): boolean => SENSITIVE_NAME.test(path.split(/[/\\]/).at(-1) ?? "");

export function readsAsSensitive(lines: Lines, isSensitiveCommand: (command: string) => boolean): boolean {
  const commands = new Set<string>();
  for (let line = 0; line < lines.count; line++) {
    const text = lines.text(line).slice(0, MAX_EXAMINED);
    if (SENSITIVE_LINE.test(text) || (DJANGO_MIGRATES.test(text) && !lines.mentions([TEST_DATABASE]))) return true;
    const { script, command = script && `npm run ${script}` } = ECHOED_COMMAND.exec(text)?.groups ?? {};
    if (command && commands.size < MAX_ECHOED_COMMANDS) commands.add(command);
  }
  return [...commands].some(isSensitiveCommand);
}
