/** Whether Claude Code's permission rules let the agent follow a footer without a prompt. */
import { isSetIn, type Place, type Problem, RECOVER_COMMAND, readIfValid, stringsAt } from "@tof/adapter-kit";
import { filesInForce, managedFilesOf } from "../settings-files.ts";

export const ALLOW_RULE = `Bash(${RECOVER_COMMAND}:*)`;

const FOOTER_COMMAND = `${RECOVER_COMMAND} 123456789012345`;

/** `*` stands for any text. Without a regular expression, since the pattern may be a repository's. */
function matchesWildcards(pattern: string, text: string): boolean {
  const [first = "", ...middle] = pattern.split("*");
  const last = middle.pop();
  if (last === undefined) return pattern === text;
  let at = first.length;
  for (const part of middle) {
    const found = text.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return text.startsWith(first) && text.slice(at).endsWith(last);
}

/** `NAME:*` is the older spelling of `NAME *`. */
export const coversFooter = (pattern: string): boolean =>
  matchesWildcards(pattern.replace(/:\*$/, " *"), FOOTER_COMMAND);

/** A rule is `Tool` or `Tool(what)`. */
export function parseRule(rule: string): { tool: string; what: string } {
  const open = rule.indexOf("(");
  return open < 0 ? { tool: rule, what: "*" } : { tool: rule.slice(0, open), what: rule.slice(open + 1, -1) };
}

function footerRulesIn(path: string, kind: "allow" | "ask" | "deny"): string[] {
  return stringsAt(readIfValid(path), ["permissions", kind]).filter((rule) => {
    const { tool, what } = parseRule(rule);
    return matchesWildcards(tool, "Bash") && coversFooter(what);
  });
}

export const stopsRecovery = (cause: string, remedy: string): Problem => ({ cause, remedy, stops: "recovery" });

/** The files whose rules count, and the one that lets only managed rules count, if one does. */
function ruleFiles(place: Place): { files: string[]; onlyManaged: string | undefined } {
  const managed = managedFilesOf(place);
  const onlyManaged = managed.find((path) => isSetIn(path, ["allowManagedPermissionRulesOnly"], true));
  return { files: onlyManaged ? managed : filesInForce(place), onlyManaged };
}

const allowsFooter = (path: string): boolean => footerRulesIn(path, "allow").length > 0;

export const filesThatAllowFooter = (place: Place): string[] => ruleFiles(place).files.filter(allowsFooter);

/** Those that hold however Claude Code was started. */
export function blockingRuleProblems(place: Place): Problem[] {
  const { files, onlyManaged } = ruleFiles(place);
  const blocking = files.flatMap((path) =>
    (["deny", "ask"] as const).flatMap((kind) =>
      footerRulesIn(path, kind).map((rule) =>
        stopsRecovery(
          `the ${kind} rule ${rule} in ${path} covers ${RECOVER_COMMAND}, so the agent cannot fetch an original by itself`,
          "Remove or narrow that rule: it outweighs any allow rule.",
        ),
      ),
    ),
  );
  if (onlyManaged && !files.some(allowsFooter)) {
    const cause = `${onlyManaged} lets only managed rules count, and none allows ${RECOVER_COMMAND}`;
    return [...blocking, stopsRecovery(cause, `Ask your administrator to allow ${ALLOW_RULE}.`)];
  }
  return blocking;
}
