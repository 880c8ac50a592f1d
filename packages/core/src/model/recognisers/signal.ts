/**
 * Lines that must stay, known by their own words. No profile may use anything in this folder: a line is then lost
 * only if a profile and the gate both misread it.
 */

const oneOf = (patterns: Record<string, RegExp>): RegExp =>
  new RegExp(
    Object.values(patterns)
      .map(({ source }) => source)
      .join("|"),
  );

/** A word within a path or identifier (`errors.go`, `quick-error`, `std::panic`) reports nothing. */
const wordsOf = (...groups: string[]): RegExp =>
  new RegExp(String.raw`(?<![\w/\\@]|\w[.-]|\w::)(?:${groups.join("|")})(?![\w/\\@]|[.-]\w|::\w)`, "i");

const PLAIN_WORDS = wordsOf(
  "errors?|err!|fail(?:s|ed|ing|ures?)?|fatal|panic(?:s|ked)?|exception|traceback|critical",
  "warn(?:ings?)?|deprecated|conflicts?",
  "denied|refused|rejected|aborted|segmentation fault|killed|timed out",
  "cannot|could not|unable to|not found|no such|not ok|bail out",
);

const OTHER_WORDS = wordsOf(
  "err|erro|errored|errno|severe|emerg|crit|alert|oops|crash(?:ed|es)?|abort(?:ing)?|terminated|cancell?ed|interrupted",
  "can't(?! be found in the cache)|couldn't|won't|didn't|doesn't|(?:did|does|is|was|will) not|not (?:permitted|allowed|supported|defined|available)",
  "undefined|unresolved|unreachable|unavailable|unhandled|uncaught|unexpected(?:ly)?|unrecogni[sz]ed|unsupported",
  "unauthori[sz]ed|forbidden|invalid|illegal|malformed|mismatch(?:ed)?|corrupt(?:ed)?|incompatible|missing|expired",
  "out of (?:memory|range|bounds)|oom(?:killed)?|no space|too many|exceeded|exhausted|overflow|deadlock|data race|leaked",
  "segfault|core dumped|bus error|broken pipe|connection (?:reset|closed|lost)|giving up|gave up|retrying|nan",
  "vulnerab(?:le|ility|ilities)|violat(?:es|ed|ions?)|unhealthy|bad (?:request|gateway)",
);

const ERROR_MARKS = oneOf({
  cross: /[✗✘✖✕❌]|(?:^|\s)× /,
  namedError: /\w(?:Error|Exception)(?::| \[)/,
});

const OTHER_ERROR_MARKS = oneOf({
  // In a frame or a path, such a name is that of a class or file.
  bareException: /(?<![/\\])\b[A-Z]\w{0,80}(?:Error|Exception)(?![\w.$/-])/,
  errno:
    /\bE(?:CONN[A-Z]+|ACCES|PERM|NOENT|NOTFOUND|NOSPC|NOMEM|TIMEDOUT|PIPE|EXIST|ADDRINUSE|MFILE|RESOLVE|LIFECYCLE)\b/,
  errorCode: /\bERR_[A-Z]|\b(?:ORA|CVE)-\d|\bSQLSTATE\b/,
  signal: /\bSIG(?:SEGV|ABRT|KILL|BUS|ILL|FPE|TERM)\b/,
  makeStop: /(?:^|: )\*\*\* \S/,
  exitStatus: /\b[Ee]xit(?:ed with)?(?: code| status)?:? [1-9]/,
  aptOrGlog: /^E(?:: |\d{4} )/,
  httpStatus: /\b(?:HTTP(?:\/[\d.]{1,3}"?)?|[Ss]tatus(?: code)?[:=]?) ?[45]\d\d\b/,
});

const WARNING_MARKS = /⚠|\wWarning(?::| \[)/;

const TOTALS = oneOf({
  counted: /\b\d{1,9} (?:tests? )?(?:passed|passing|pass|skipped|pending)\b/,
  tapCount: /[#ℹ] (?:tests|suites|pass|cancelled|skipped|todo|duration_ms) \d/,
  tapPlan: /^1\.\.\d/,
  ran: /\bRan \d{1,9} tests?\b|\bTests run: \d/,
  ruby: /^\d{1,9} (?:examples?|runs), \d/,
  phpUnit: /^OK \(\d{1,9} tests?|^Tests: +\d/,
  googleTest: /^\[ {2}PASSED {2}\] \d/,
  dotnet: /^ *(?:Total tests|Passed): +\d/,
});

const COMPARED_VALUE = oneOf({
  labelled:
    /^[\s+-]{0,40}(?:[Ee]xpected|[Rr]eceived|[Aa]ctual|[Ww]ant(?:ed)?|[Gg]ot|left|right|But was|Which is)\b[\w ]{0,30}:/,
  diffHeading: /^\s{0,40}[+-] (?:[Ee]xpected|[Rr]eceived|[Aa]ctual)\b/,
  sentence: /\b(?:[Ee]xpected .{1,200}\b(?:but|got|to (?:be|equal))|got .{1,200}\bwant)\b/,
  pytest: /^E {3}/,
});

const FAILURE = oneOf({
  counted: /\b[1-9]\d{0,8} (?:tests? )?(?:failed|failing|failures?|errors?)\b|\b(?:Failures|Failed|Errors): +[1-9]/,
  verdict: /\bFAIL(?:ED|URES?)?\b|\bnot ok \d|\b(?:[Bb]uild|[Cc]ommand|[Tt]ests?) failed\b/,
  labelled:
    /\b(?:error|Error|ERROR|fatal|FATAL|panic)(?:\[\w{1,20}\]| [A-Z]{1,4}\d{1,6})?: |\bnpm (?:ERR!|error)|##\[error\]/,
  crash: /Traceback \(most|panicked at|Segmentation fault|core dumped|undefined reference|[Oo]ut of memory|^Killed/,
});

/** Of a file's line that a search or diff quotes, only the plain words count: source is full of the others. */
export const namesTrouble = (text: string): boolean =>
  PLAIN_WORDS.test(text) || ERROR_MARKS.test(text) || WARNING_MARKS.test(text);

export const isTotal = (text: string): boolean => TOTALS.test(text);

export const isComparedValue = (text: string): boolean => COMPARED_VALUE.test(text);

/** An error, a warning, a total or a compared value, in a program's own words. */
export const isSignal = (text: string): boolean =>
  namesTrouble(text) ||
  OTHER_WORDS.test(text) ||
  OTHER_ERROR_MARKS.test(text) ||
  isTotal(text) ||
  isComparedValue(text);

/** Narrower than signal: the line says that something has failed. */
export const showsFailure = (text: string): boolean =>
  FAILURE.test(text) || ERROR_MARKS.test(text) || OTHER_ERROR_MARKS.test(text);

/** A whole message, which not even a passing test's line may take away with it. */
export const quotesError = (text: string): boolean =>
  (text.includes(": ") && /(?:Error|Exception|\b(?:error|fatal|panic|[Ww]arning)): /.test(text)) ||
  text.includes(" FAILED");

/** With the caret notation in which `gh` prints the escapes of a CI log. */
const ESCAPE = /\x1b(?:\[[0-?]{0,80}[@-~]|\(B)|\^\[\[[\d;]{0,80}[mK]/g;

export const withoutEscapes = (text: string): string => text.replace(ESCAPE, "");
