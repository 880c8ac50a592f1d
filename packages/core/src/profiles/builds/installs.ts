import { defineProgress } from "../shapes.ts";

const reason = "install progress";

export const npm = defineProgress({
  name: "npm",
  version: 1,
  cues: ["npm http ", "npm timing "],
  reason,
  progress: {
    request: /npm http (?:fetch [A-Z]+ (?:200|304)|cache) /,
    timing: /npm timing /,
  },
});

export const pnpm = defineProgress({
  name: "pnpm",
  version: 1,
  cues: ["Progress: resolved "],
  reason,
  progress: {
    counters: /(?:\S+ +\| )?Progress: resolved \d+, reused \d+, downloaded \d+, added \d+$/,
    bar: /\+{20,}-*$/,
    download: /Downloading \S+: [\d.]+ \w+\/[\d.]+ \w+/,
  },
});

export const yarn = defineProgress({
  name: "yarn",
  version: 1,
  cues: ["] Resolving packages", "] Fetching packages", "➤ YN"],
  reason,
  progress: {
    step: /\[\d\/\d\] (?:Validating package\.json|Resolving packages|Fetching packages|Linking dependencies|Building fresh packages)\.\.\.$/,
    berryStep: /➤ YN0000: (?:┌ \w[\w -]* (?:step|validation)|└ Completed)/,
    cacheMiss: /➤ YN0013: │ \S+ can't be found in the cache/,
  },
  harmless: "can't be found in the cache",
});

export const pip = defineProgress({
  name: "pip",
  version: 2,
  cues: ["Collecting ", "Requirement already satisfied: ", ".whl"],
  hint: /Collecting \S|Requirement already satisfied: |Processing \S+\.whl/,
  reason,
  progress: {
    collecting: /Collecting [\w.[\],-]+(?:[<>=!~]\S+)?(?: \(from .*\))?$/,
    localFile: /Processing \S+\.(?:whl|tar\.gz)(?: \(from .*\))?$/,
    download: / *(?:Downloading|Using cached) \S+\.(?:whl|gz|zip|metadata)(?: \(.*\))?$/,
    bar: / +[━╸╺ -]{10,} [\d.]+\/[\d.]+ \w/,
    buildStep:
      / +(?:Installing (?:build|backend) dependencies|Getting requirements to build \w+|Preparing metadata \(\S+\)|Building wheel for \S+ \(\S+\))(?:: started|: finished with status 'done'| \.\.\. done)$/,
    uninstall: / +(?:Attempting uninstall: \S+|Found existing installation: \S+ \S+|Uninstalling \S+:)$/,
    cachedWheel: / +(?:Created wheel for|Stored in directory:) /,
    // A requirement of the user's own is an answer; one that only a dependency has is not.
    indirectRequirement: /Requirement already satisfied: \S+ in \S+ \(from (?!-r )/,
  },
  introduces: /^Collecting /,
});

export const apt = defineProgress({
  name: "apt",
  version: 1,
  cues: ["Get:", "Hit:", "Preparing to unpack ", "Setting up "],
  hint: /(?:Get|Hit):\d+ |Preparing to unpack |Setting up \S+ \(/,
  reason,
  progress: {
    download: /(?:Get|Hit):\d+ (?:https?|file|mirror\S*):/,
    readingLists: /(?:Reading package lists|Building dependency tree|Reading state information)\.\.\.(?: Done)?$/,
    selecting: /Selecting previously unselected package /,
    readingDatabase: /\(Reading database \.\.\. /,
    preparing: /Preparing to unpack /,
    packageStep: /(?:Unpacking|Setting up|Processing triggers for) \S+ \(\S+\)(?: over \(\S+\))? \.\.\.$/,
  },
  introduces: /^Setting up /,
});

export const goModules = defineProgress({
  name: "go-modules",
  version: 1,
  cues: ["go: downloading ", "go: finding ", "go: extracting "],
  reason: "downloads",
  progress: /^go: (?:downloading|finding|extracting) \S+ v\S+$/,
});

export const uv = defineProgress({
  name: "uv",
  version: 1,
  cues: ["iB)", " Downloaded ", "  Built "],
  hint: /(?:Resolved|Prepared|Installed) \d+ packages? in /,
  reason,
  progress: {
    downloadStart: /Downloading [\w.-]+ \([\d.]+[KMG]iB\)$/,
    downloadEnd: / Download(?:ed|ing) [\w.-]+$/,
    build: /(?: {3}Building| {6}Built) [\w.-]+(?:==\S+| @ \S+)$/,
  },
});

const GEM = String.raw`([\w.-]+) \d[\w.]*(?: \((?!was )[\w-]+\))?`;

export const bundler = defineProgress({
  name: "bundler",
  version: 1,
  cues: ["Bundle complete!", "Bundle updated!", "Fetching gem metadata", "Fetching source index", "Bundler cannot"],
  reason,
  progress: {
    index: /Fetching (?:gem metadata|source index) from \S+$/,
    resolving: /Resolving dependencies\.+$/,
    download: new RegExp(String.raw`Fetching ${GEM}(?: \(was \S+\))?$`),
    unchanged: new RegExp(`Using ${GEM}$`),
  },
  // An upgrade ends in `(was 1.0)`, and stays.
  added: new RegExp(`^Installing ${GEM}(?: with native extensions)?$`),
});

export const composer = defineProgress({
  name: "composer",
  version: 1,
  cues: ["Package operations: "],
  reason,
  progress: {
    download: / {2}- Downloading \S+\/\S+ \([^()]+\)$/,
    bar: /(?: +\d+(?:\/\d+)? \[[=>-]{28}\](?: +\d+%)?)+$/,
  },
  // Upgrades and removals stay.
  added: /^ {2}- (?:Locking|Installing) (\S+) \((?![^()]* => )[^()]+\)(?:: Extracting archive)?$/,
});

export const poetry = defineProgress({
  name: "poetry",
  version: 1,
  cues: ["Package operations: "],
  reason,
  progress: {
    pending: / {2}[•-] (?:Installing|Updating) \S+ \([^()]+\): (?:Pending|Downloading|Installing)\.\.\.[ \d%]*$/,
  },
  added: /^ {2}[•-] Installing ([\w.-]+) \([^()]+\)$/,
});
