const PLAIN_ERROR = "error: planted here";

/** Errors as different programs word them, to plant in other output. Most avoid the word "error". */
const WORDINGS: readonly string[] = [
  PLAIN_ERROR,
  "Unhandled exception. System.NullReferenceException",
  "ld: undefined reference to `planted'",
  "make: *** No rule to make target 'planted'.  Stop.",
  "connect ECONNREFUSED 127.0.0.1:5999",
  "planted: Permission denied",
  "fatal: bad object planted",
  "Segmentation fault (core dumped)",
  "thread 'planted' panicked at the start",
  "bash: planted: command not found",
  'relation "planted" does not exist',
  "cannot write planted: no space left on device",
  "planted exited with code 137",
  "planted: context deadline exceeded",
  "WARNING: planted is deprecated",
  "CONFLICT (content): Merge conflict in planted",
  "not ok 999 - planted",
];

/** Source code is full of the other words, so among search hits and in a page's scripts only the plain ones count. */
const QUOTES_SOURCE = /^(?:rg|grep|git grep|curl|wget) /;

/** One of the wordings, in turn, for the output of `command`. */
export const plantedError = (command: string, turn: number): string =>
  QUOTES_SOURCE.test(command) ? PLAIN_ERROR : (WORDINGS[turn % WORDINGS.length] ?? PLAIN_ERROR);
