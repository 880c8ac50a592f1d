import { anyOf, defineProgress } from "../shapes.ts";

const reason = "build progress";

export const cargo = defineProgress({
  name: "cargo",
  version: 1,
  cues: ["Compiling ", "Checking ", "Downloaded ", "Fresh ", "Documenting "],
  hint: /(?:Compiling|Checking|Downloaded|Fresh|Documenting) \S+ v\d/,
  reason,
  progress: anyOf(
    / *(?:Compiling|Checking|Downloaded|Downloading|Fresh|Documenting) [\w-]+ v\d\S*(?: \(.*\))?$/,
    / *(?:Downloading crates \.\.\.|Updating crates\.io index|Blocking waiting for file lock on .*)$/,
  ),
});

export const docker = defineProgress({
  name: "docker",
  version: 1,
  cues: [" DONE", " CACHED", " sha256:", ": Pull", ": Pushed", " ---> "],
  hint: /#\d+ (?:DONE|CACHED|sha256:)|: (?:Pulling fs layer|Pull complete|Pushed)| ---> /,
  reason,
  progress: anyOf(
    /#\d+ (?:DONE [\d.]+s$|\.\.\.$|(?:extracting )?sha256:\w+ |transferring \w+: |resolve \S+@sha256:|exporting layers|\[(?:internal|auth)\] )/,
    / ?[0-9a-f]{12}:? (?:Pulling fs layer|Waiting|Downloading|Verifying Checksum|Download complete|Extracting|Pull complete|Already exists|Preparing|Pushed|Layer already exists)\b/,
    / ---> (?:Running in |Removed intermediate container )?[0-9a-f]{12}$/,
    /Removing intermediate container /,
  ),
  introduces: /^#\d+ \[/,
});

export const make = defineProgress({
  name: "make",
  version: 1,
  cues: ["ing directory ", "] Buil", "] Linking ", "-- Detecting ", "-- Performing Test ", "-- Looking for "],
  reason,
  progress: anyOf(
    /g?make(?:\[\d+\])?: (?:Entering|Leaving) directory /,
    /\[ *\d+(?:%|\/\d+)\] (?:Building \w+ object|Linking \w+ \w+|Compiling \S+ object) /,
    /(?:Scanning dependencies|Consolidate compiler generated dependencies) of target /,
    /-- (?:Detecting .*(?:info|features)(?: - done)?|Check for working .* - (?:skipped|works)|Performing Test \w+|Looking for [^-]+)$/,
  ),
  // The paths in a compiler's messages are relative to it.
  introduces: /: Entering directory /,
});

export const maven = defineProgress({
  name: "maven",
  version: 1,
  cues: ["[INFO] Scanning for projects", "[INFO] --- ", "[INFO] Download", "Downloading from ", "Downloaded from "],
  reason,
  progress: anyOf(
    /(?:\[INFO\] )?Download(?:ing|ed) from [\w.-]+: /,
    /Progress \(\d+\): /,
    /\[INFO\] ?(?:-{20,}|-+\[ \w+ \]-+)?$/,
    /\[INFO\] --- \S+ \(.*\) @ \S+ ---$/,
    /\[INFO\] (?:Scanning for projects|skip non existing resourceDirectory|Copying \d+ resources?|Using '\S+' encoding|Changes detected|Recompiling the module|Nothing to compile)/,
  ),
  introduces: /^\[INFO\] --- /,
});

export const gradle = defineProgress({
  name: "gradle",
  version: 1,
  cues: ["> Task :"],
  reason,
  progress: /^> Task :\S+(?: (?:UP-TO-DATE|NO-SOURCE|FROM-CACHE))?$/,
  // Whether the last task ran, or was up to date, is part of the outcome.
  introduces: /^> Task /,
});
