/** The runs of tests and builds that can be told from their first line to their last. */

export interface RunFormat {
  /** The programs that print it. A project's script or task can print any. */
  programs: RegExp;
  /** Unless one of these occurs in the output, there is no such run. */
  cues: readonly string[];
  start: RegExp;
  /** Whether `start` is a banner, so that a second one begins a new run. Otherwise it is any of the run's results. */
  startsOnce: boolean;
  end: RegExp;
}

const vitest: RunFormat = {
  programs: /^vitest$/,
  cues: [" RUN "],
  start: /^ RUN +v\d/,
  startsOnce: true,
  end: /^ +Duration +\d/,
};

const jest: RunFormat = {
  programs: /^(?:jest|react-scripts)$/,
  cues: ["Test Suites: "],
  start: /^ ?(?:PASS|FAIL) +\S/,
  startsOnce: false,
  end: /^Time: +\d|^Ran all test suites/,
};

const mocha: RunFormat = {
  programs: /^mocha$/,
  cues: [" passing ("],
  start: /^(?: {2})+[✔✓√] /,
  startsOnce: false,
  end: /^ {2}\d+ passing \(\d/,
};

const nodeTest: RunFormat = {
  programs: /^(?:node|tsx)$/,
  cues: ["ℹ duration_ms "],
  start: /^[▶✔✖] /,
  startsOnce: false,
  end: /^ℹ duration_ms \d/,
};

const tap: RunFormat = {
  programs: /^(?:node|tsx|tap|tape)$/,
  cues: ["TAP version "],
  start: /^TAP version \d+$/,
  startsOnce: true,
  end: /^1\.\.\d+$|^# (?:tests|suites|pass|fail|cancelled|skipped|todo|duration_ms) +\d/,
};

const bunTest: RunFormat = {
  programs: /^bun$/,
  cues: ["bun test v"],
  start: /^bun test v\d/,
  startsOnce: true,
  end: /^Ran \d+ tests? across \d+ files?/,
};

const playwright: RunFormat = {
  programs: /^playwright$/,
  cues: [" using "],
  start: /^Running \d+ tests? using \d+ workers?/,
  startsOnce: true,
  end: /^ {2}\d+ passed \(\d/,
};

const pytest: RunFormat = {
  programs: /^(?:pytest|py\.test|coverage)$/,
  cues: ["test session starts"],
  start: /^=+ test session starts =/,
  startsOnce: true,
  end: /^=+ (?:\d+ [a-z]+|no tests ran)(?:, \d+ [a-z]+)* in [\d.]+s/,
};

const unittest: RunFormat = {
  programs: /^(?:unittest|django-admin|coverage)$/,
  cues: ["Ran "],
  start: /^\w+ \([\w.]+\) \.\.\. |^Found \d+ test\(s\)\.$|^Creating test database for alias /,
  startsOnce: false,
  end: /^Ran \d+ tests? in \d|^(?:OK|FAILED) \(\w[\w ]*=\d|^OK$|^Destroying test database for alias /,
};

const goTest: RunFormat = {
  programs: /^(?:go|gotestsum)$/,
  cues: ["ok  \t", "FAIL\t"],
  start: /^=== RUN {3}\S|^--- FAIL: |^(?:ok {2}|\? {3})\t\S/,
  startsOnce: false,
  end: /^(?:ok {2}|FAIL|\? {3})\t\S/,
};

const cargoBuild: RunFormat = {
  programs: /^cargo$/,
  cues: ["Compiling ", "Checking "],
  start: /^ +(?:Compiling|Checking|Downloaded) [\w-]+ v\d/,
  startsOnce: false,
  end: /^ +Finished \S.* in \d|^error: could not compile /,
};

const cargoTest: RunFormat = {
  programs: /^cargo$/,
  cues: ["test result: "],
  start: /^running \d+ tests?$/,
  startsOnce: true,
  end: /^test result: /,
};

const nextest: RunFormat = {
  programs: /^cargo$/,
  cues: ["Summary ["],
  start: /^ +Starting \d+ tests? across /,
  startsOnce: true,
  end: /^ +Summary \[/,
};

const rspec: RunFormat = {
  programs: /^rspec$/,
  cues: [" examples, "],
  start: /^Randomized with seed \d+$|^[.F*]{10,}$/,
  startsOnce: false,
  end: /^\d+ examples?, \d+ failures?/,
};

const minitest: RunFormat = {
  programs: /^(?:ruby|rails)$/,
  cues: ["Run options: "],
  start: /^Run options: /,
  startsOnce: true,
  end: /^\d+ (?:runs|tests), \d+ assertions, /,
};

const phpunit: RunFormat = {
  programs: /^phpunit$/,
  cues: ["PHPUnit "],
  start: /^PHPUnit \d[\d.]* /,
  startsOnce: true,
  end: /^OK \(\d+ tests?, |^Tests: \d+, Assertions: /,
};

const ctest: RunFormat = {
  programs: /^ctest$/,
  cues: ["Test project "],
  start: /^Test project \S/,
  startsOnce: true,
  end: /^Total Test time /,
};

const googleTest: RunFormat = {
  programs: /^ctest$|tests?$/,
  cues: ["[==========] "],
  start: /^\[={10}\] Running \d+ tests? /,
  startsOnce: true,
  end: /^\[={10}\] \d+ tests? from |^\[ {2}PASSED {2}\] \d/,
};

const dotnet: RunFormat = {
  programs: /^(?:dotnet|msbuild)$/,
  cues: ["Determining projects to restore", "Test run for ", "VSTest version "],
  start: /^ +Determining projects to restore|^Test run for \S|^VSTest version \d/,
  startsOnce: false,
  end: /^Time Elapsed \d|^(?:Passed|Failed)! +- Failed: |^ +Total time: \d/,
};

const maven: RunFormat = {
  programs: /^mvn[wd]?$/,
  cues: ["Scanning for projects"],
  start: /^\[INFO\] Scanning for projects|^Scanning for projects\.\.\.$/,
  startsOnce: true,
  end: /^(?:\[INFO\] )?Finished at: /,
};

const gradle: RunFormat = {
  programs: /^gradlew?$/,
  cues: ["> Task :"],
  start: /^> Task :/,
  startsOnce: false,
  end: /^BUILD (?:SUCCESSFUL|FAILED) in \d/,
};

const cmakeBuild: RunFormat = {
  programs: /^(?:cmake|g?make)$/,
  cues: ["] Built target "],
  start: /^\[[ \d]{3}%\] (?:Building|Generating|Linking|Built target) /,
  startsOnce: false,
  end: /^\[100%\] Built target /,
};

const pipInstall: RunFormat = {
  programs: /^pip[\d.]*$/,
  cues: ["Successfully installed "],
  start: /^(?:Collecting|Obtaining|Requirement already satisfied:) \S/,
  startsOnce: false,
  end: /^Successfully installed /,
};

export const RUN_FORMATS: readonly RunFormat[] = [
  ...[vitest, jest, mocha, nodeTest, tap, bunTest, playwright, pytest, unittest, goTest, cargoTest, nextest],
  ...[rspec, minitest, phpunit, ctest, googleTest, dotnet],
  ...[cargoBuild, maven, gradle, cmakeBuild, pipInstall],
];
