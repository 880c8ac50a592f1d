/** What runners print for one test. A test's name may hold any word, so these lines report nothing by their words. */

/** Each is anchored where the runner prints it: a mark elsewhere in a line excuses nothing. */
const PASS_MARKS: Record<string, RegExp> = {
  tick: /^\s*[✓✔√] (?!\d+ (?:tests? )?passed)/,
  tap: /^\s*ok +\d+ /,
  word: /^\s*(?:--- |\[gw\d+\] \[ *\d+%\] )?PASS(?:ED)?:? /,
  bun: /^\(pass\) /,
  pester: /^\s*\[\+\] /,
  cargo: /^test \S+(?: - \S.{0,200})? \.\.\. ok$/,
  unittest: /^\w+ \([\w.]+\) \.\.\. ok$/,
  pytest: /^\S{1,400}\.py::[^\s[]+(?:\[.*\])? PASSED(?: +\[ *\d+%\])?$/,
  gradle: /^[\w.$]+ > .+ PASSED$/,
  surefire: /^(?:\[INFO\] )?Tests run: \d+, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: /,
  googleTest: /^\[ {7}OK \] /,
  ctest: /^ *\d+\/\d+ Test +#\d+: .* Passed +[\d.]+ sec$/,
  minitest: /^\S[^#]{0,300}#test_.* = [\d.]+ s = \.$/,
  xctest: /^Test [Cc]ase '[^']+' passed (?:on '[^']+' )?\([\d.]+ seconds\)\.?$/,
  dotnet: /^ {2}Passed \S.* \[[<\d][\w .]{1,20}\]$/,
};

interface StartMark {
  /** Group 1, where there is one, names the test. */
  start: RegExp;
  /** The line that ends a test, which it names in group 1. */
  end?: RegExp;
}

const START_MARKS: Record<string, StartMark> = {
  go: { start: /^=== (?:RUN|PAUSE|CONT|NAME) +(\S+)$/, end: /^\s*--- (?:PASS|FAIL|SKIP): (\S+)/ },
  googleTest: { start: /^\[ RUN {6}\] (\S+)$/, end: /^\[ +(?:OK|FAILED|SKIPPED) +\] ([^\s,]+)/ },
  ctest: { start: /^ +Start +(\d+): /, end: /^ *\d+\/\d+ Test +#(\d+): / },
  pytest: { start: /^(\S{1,400}\.py::\S+) ?$/, end: /^(?:\[gw\d+\] \[ *\d+%\] )?[A-Z]+ (\S+)/ },
  surefire: { start: /^(?:\[INFO\] )?Running ([\w$]+\.[\w.$]+)$/, end: /Time elapsed: .{0,60} in ([\w.$]+)$/ },
  tap: { start: /^\s*# Subtest: (.{1,12})/, end: /^\s*(?:not )?ok \d+ - (.{1,12})/ },
  xctest: { start: /^Test [Cc]ase '([^']+)' started/, end: /^Test [Cc]ase '([^']+)' (?:passed|failed|skipped) / },
  cargo: { start: /^test (\S+) \.\.\. ?$/ },
  unittest: { start: /^(\w+ \([\w.]+\)) \.\.\. ?$/ },
  nodeSuite: { start: /^\s*▶ / },
  playwright: { start: /^\[\d+\/\d+\] \S.{0,200} › / },
  dart: { start: /^\d\d:\d\d \+\d[ ~\d-]{0,40}: (?!.*(?:\[E\]|tests (?:failed|passed)))/ },
};

const STARTS = Object.values(START_MARKS);
const anyOf = (patterns: RegExp[]): RegExp => new RegExp(`^(?:${patterns.map(({ source }) => source).join("|")})`);
const ANY_PASS = anyOf(Object.values(PASS_MARKS));
const ANY_START = anyOf(STARTS.map(({ start }) => start));

/** No runner's line is longer, and no pattern here then takes long. */
const MAX_LENGTH = 1000;

export const isPass = (text: string): boolean => text.length <= MAX_LENGTH && ANY_PASS.test(text);

export type Start = "ended" | "never-ended";

/** Gives for a line whether it starts a test, and what became of that test. */
export function startReader(count: number, textOf: (line: number) => string): (line: number) => Start | undefined {
  const lastEnds = new Map<StartMark, Map<string, number>>();
  const findEnds = (mark: StartMark): Map<string, number> => {
    const ends = new Map<string, number>();
    for (let line = 0; mark.end && line < count; line++) {
      const name = mark.end.exec(textOf(line).slice(0, MAX_LENGTH))?.[1];
      if (name !== undefined) ends.set(name, line);
    }
    lastEnds.set(mark, ends);
    return ends;
  };
  return (line) => {
    const text = textOf(line).slice(0, MAX_LENGTH);
    const mark = ANY_START.test(text) && STARTS.find(({ start }) => start.test(text));
    if (!mark) return undefined;
    const name = mark.start.exec(text)?.[1];
    // A start that no verdict repeats has ended if the run went on after it.
    const endLine = name === undefined ? count - 1 : (lastEnds.get(mark) ?? findEnds(mark)).get(name);
    return endLine !== undefined && endLine > line ? "ended" : "never-ended";
  };
}
