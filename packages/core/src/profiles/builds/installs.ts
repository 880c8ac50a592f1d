import { anyOf, defineProgress } from "../shapes.ts";

const reason = "install progress";

export const npm = defineProgress({
  name: "npm",
  version: 1,
  cues: ["npm http ", "npm timing "],
  reason,
  progress: anyOf(/npm http (?:fetch [A-Z]+ (?:200|304)|cache) /, /npm timing /),
});

export const pnpm = defineProgress({
  name: "pnpm",
  version: 1,
  cues: ["Progress: resolved "],
  reason,
  progress: anyOf(
    /(?:\S+ +\| )?Progress: resolved \d+, reused \d+, downloaded \d+, added \d+$/,
    /\+{20,}-*$/,
    /Downloading \S+: [\d.]+ \w+\/[\d.]+ \w+/,
  ),
});

export const yarn = defineProgress({
  name: "yarn",
  version: 1,
  cues: ["] Resolving packages", "] Fetching packages", "➤ YN"],
  reason,
  progress: anyOf(
    /\[\d\/\d\] (?:Validating package\.json|Resolving packages|Fetching packages|Linking dependencies|Building fresh packages)\.\.\.$/,
    /➤ YN0000: (?:┌ \w[\w -]* (?:step|validation)|└ Completed)/,
    /➤ YN0013: │ \S+ can't be found in the cache/,
  ),
  harmless: "can't be found in the cache",
});

export const pip = defineProgress({
  name: "pip",
  version: 1,
  cues: ["Collecting ", "Requirement already satisfied: ", ".whl"],
  hint: /Collecting \S|Requirement already satisfied: |Processing \S+\.whl/,
  reason,
  progress: anyOf(
    /Collecting [\w.[\],-]+(?:[<>=!~]\S+)?(?: \(from .*\))?$/,
    /Processing \S+\.(?:whl|tar\.gz)(?: \(from .*\))?$/,
    / *(?:Downloading|Using cached) \S+\.(?:whl|gz|zip|metadata)(?: \(.*\))?$/,
    / +[━╸╺ -]{10,} [\d.]+\/[\d.]+ \w/,
    / +(?:Installing (?:build|backend) dependencies|Getting requirements to build \w+|Preparing metadata \(\S+\)|Building wheel for \S+ \(\S+\))(?:: started|: finished with status 'done'| \.\.\. done)$/,
    / +(?:Created wheel for|Stored in directory:) /,
    // A requirement of the user's own is an answer; one that only a dependency has is not.
    /Requirement already satisfied: \S+ in \S+ \(from (?!-r )/,
  ),
  introduces: /^Collecting /,
});

export const apt = defineProgress({
  name: "apt",
  version: 1,
  cues: ["Get:", "Hit:", "Preparing to unpack ", "Setting up "],
  hint: /(?:Get|Hit):\d+ |Preparing to unpack |Setting up \S+ \(/,
  reason,
  progress: anyOf(
    /(?:Get|Hit):\d+ (?:https?|file|mirror\S*):/,
    /(?:Reading package lists|Building dependency tree|Reading state information)\.\.\.(?: Done)?$/,
    /Selecting previously unselected package /,
    /\(Reading database \.\.\. /,
    /Preparing to unpack /,
    /(?:Unpacking|Setting up|Processing triggers for) \S+ \(\S+\)(?: over \(\S+\))? \.\.\.$/,
  ),
  introduces: /^Setting up /,
});

export const goModules = defineProgress({
  name: "go-modules",
  version: 1,
  cues: ["go: downloading ", "go: finding ", "go: extracting "],
  reason: "downloads",
  progress: /^go: (?:downloading|finding|extracting) \S+ v\S+$/,
});
