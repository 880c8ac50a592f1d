import { defineProgress } from "../shapes.ts";

const reason = "build progress";

export const cargo = defineProgress({
  name: "cargo",
  version: 1,
  cues: ["Compiling ", "Checking ", "Downloaded ", "Fresh ", "Documenting "],
  hint: /(?:Compiling|Checking|Downloaded|Fresh|Documenting) \S+ v\d/,
  reason,
  progress: {
    crate: / *(?:Compiling|Checking|Downloaded|Downloading|Fresh|Documenting) [\w-]+ v\d\S*(?: \(.*\))?$/,
    registry: / *(?:Downloading crates \.\.\.|Updating crates\.io index)$/,
    lock: / *Blocking waiting for file lock on /,
  },
});

export const docker = defineProgress({
  name: "docker",
  version: 1,
  cues: [" DONE", " CACHED", " sha256:", ": Pull", ": Pushed", " ---> "],
  hint: /#\d+ (?:DONE|CACHED|sha256:)|: (?:Pulling fs layer|Pull complete|Pushed)| ---> /,
  reason,
  progress: {
    stepEnd: /#\d+ (?:DONE [\d.]+s|\.\.\.)$/,
    layerTransfer: /#\d+ (?:extracting )?sha256:\w+ /,
    contextTransfer: /#\d+ transferring \w+: /,
    imageLookup: /#\d+ resolve \S+@sha256:/,
    layerExport: /#\d+ exporting layers/,
    ownStep: /#\d+ \[(?:internal|auth)\] /,
    layerPull:
      / ?[0-9a-f]{12}:? (?:Pulling fs layer|Waiting|Downloading|Verifying Checksum|Download complete|Extracting|Pull complete|Already exists)\b/,
    layerPush: / ?[0-9a-f]{12}:? (?:Preparing|Pushed|Layer already exists)\b/,
    classicLayer: / ---> (?:Running in |Removed intermediate container )?[0-9a-f]{12}$/,
    classicCleanUp: /Removing intermediate container /,
  },
  introduces: /^#\d+ \[/,
});

export const make = defineProgress({
  name: "make",
  version: 2,
  cues: ["ing directory ", "] Buil", "] Linking ", "-- Detecting ", "-- Performing Test ", "-- Looking for "],
  reason,
  progress: {
    directory: /g?make(?:\[\d+\])?: (?:Entering|Leaving) directory /,
    compileOrLink: /\[ *\d+%\] (?:Building \w+ object|Linking \w+ \w+) /,
    dependencyScan: /(?:Scanning dependencies|Consolidate compiler generated dependencies) of target /,
    compilerProbe: /-- Detecting .*(?:info|features)(?: - done)?$/,
    compilerCheck: /-- Check for working .* - (?:skipped|works)$/,
    // Each comes again with its answer.
    question: /-- (?:Performing Test \w+|Looking for [^-]+)$/,
  },
  // The paths in a compiler's messages are relative to it.
  introduces: /: Entering directory /,
});

export const ninja = defineProgress({
  name: "ninja",
  version: 1,
  cues: ["] Buil", "] Compiling ", "] Linking ", "] Generating ", "] CXX ", "] CC "],
  hint: /\[ *\d+\/\d+\] [A-Z]/,
  reason,
  progress: {
    compile: /\[ *\d+\/\d+\] (?:Building|Compiling) \S+ object /,
    link: /\[ *\d+\/\d+\] Linking (?:\w+ (?:executable|static|shared)|(?:static )?target) /,
    moduleScan: /\[ *\d+\/\d+\] (?:Scanning \S+ for CXX dependencies|Generating CXX dyndep file \S+)$/,
    symbols: /\[ *\d+\/\d+\] Generating symbol file \S+$/,
    gnStep: /\[ *\d+\/\d+\] (?:CXX|CC|ASM|AR|LINK|SOLINK|STAMP) \S+$/,
  },
  // A compiler's message names its file, and a linker's does not name its target.
  introduces: /\] (?:Linking|LINK|SOLINK) /,
});

export const maven = defineProgress({
  name: "maven",
  version: 1,
  cues: ["[INFO] Scanning for projects", "[INFO] --- ", "[INFO] Download", "Downloading from ", "Downloaded from "],
  reason,
  progress: {
    download: /(?:\[INFO\] )?Download(?:ing|ed) from [\w.-]+: /,
    downloadBar: /Progress \(\d+\): /,
    rule: /\[INFO\] ?(?:-{20,}|-+\[ \w+ \]-+)?$/,
    goal: /\[INFO\] --- \S+ \(.*\) @ \S+ ---$/,
    scan: /\[INFO\] Scanning for projects/,
    resources: /\[INFO\] (?:skip non existing resourceDirectory|Copying \d+ resources?|Using '\S+' encoding)/,
    staleness: /\[INFO\] (?:Changes detected|Recompiling the module|Nothing to compile)/,
  },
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

export const setuptools = defineProgress({
  name: "setuptools",
  version: 1,
  cues: ["running egg_info", "running build", "running bdist_wheel"],
  reason,
  // Where pip quotes a build that failed, it indents the lines. What the wheel holds (`adding`) stays.
  progress: {
    step: / *running (?:build|install|bdist|sdist|egg|dist|editable)\w*$/,
    folder: / *(?:creating|removing|installing to) [^\s']+$/,
    copy: / *(?:copying \S+ ->|Copying \S+ to) \S+$/,
    metadata: / *writing (?:[\w -]+ to )?\S+\.egg-info\/\S+$/,
    manifest: / *(?:reading|writing) manifest (?:file|template) '\S+'$/,
  },
  introduces: /^ *running /,
});

/** What `configure` did not find, and any answer that is a value, stays. */
export const autoconf = defineProgress({
  name: "autoconf",
  version: 1,
  cues: ["checking for "],
  reason: "checks that said yes",
  progress: /^checking .*\.\.\. (?:\(cached\) )?yes$/,
});

export const swift = defineProgress({
  name: "swift",
  version: 1,
  cues: ["Building for debugging...", "Building for production...", "] Emitting module "],
  reason,
  progress: {
    compile: /\[\d+\/\d+\] Compiling \w+ [\w+ ,.-]+\.(?:swift|cc?|cpp|mm?)$/,
    module: /\[\d+\/\d+\] (?:Emitting module|Wrapping AST for) \w+(?: for debugging)?$/,
    bookkeeping: /\[\d+\/\d+\] (?:Write|Copying) \S+$/,
  },
});
