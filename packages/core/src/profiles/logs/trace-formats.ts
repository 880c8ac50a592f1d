/** How each language prints a stack trace, and how to tell a library's frame. A folder's name alone never does. */
import { anyOf } from "../shapes.ts";

export interface TraceFormat {
  frame: RegExp;
  /** Whether deeper lines below a frame belong to it: its source, or its file. */
  hasBody: boolean;
  /** @param below The frame's first line of body, or "". */
  isLibrary(frame: string, below: string): boolean;
  /**
   * Which frames show where it happened: the first, the last, or, of a thread that only `waits`, all
   * from the first to the project's own.
   */
  origin: "first" | "last" | "waits";
  /** The runtime's own frames above the one that threw. */
  unwinding?: RegExp;
}

const AT = /\s+at \S/;
const VITEST_FRAME = /\s+❯ \S.*:\d+:\d+$/;
/** In the YAML of node:test, frames have no `at`. */
const BARE_FRAME = /\s+(?:\S+ ){0,3}\(?(?:node:|file:\/\/)\S+:\d+:\d+\)?$/;
const BARE_CALL = /\s+(?:\S+ ){1,2}\((?:<anonymous>|index \d+|\/\S+:\d+:\d+)\)$/;

const NPM_PACKAGE = /[ (/\\]node_modules[/\\]/;
const NODE_BUILT_IN = /[ (]node:|\((?:<anonymous>|native|index \d+)\)$/;
const JVM_PLATFORM = /at (?:java\.\w+\/|(?:java|javax|jakarta|jdk|sun|kotlinx?|scala)\.)/;
const JVM_FRAMEWORK =
  /at (?:app\/\/)?org\.(?:junit|testng|springframework|gradle|mockito|hibernate|apache\.(?:maven|catalina|tomcat|coyote))\./;
/** Samples and tests are the user's, in whatever package. */
const JVM_OWN = /\.(?:samples?|examples?|demo)\.|[a-z](?:Tests?|IT)\.(?:java|kt):\d/;
/** A .NET frame that names its file was built from sources at hand. */
const DOTNET_LIBRARY = /at (?:System|Microsoft|Xunit|NUnit)\.(?!.*:line \d)/;

export const atFrames: TraceFormat = {
  frame: anyOf(AT, VITEST_FRAME, BARE_FRAME, BARE_CALL),
  hasBody: false,
  isLibrary: (frame) =>
    [NPM_PACKAGE, NODE_BUILT_IN, JVM_PLATFORM, DOTNET_LIBRARY].some((pattern) => pattern.test(frame)) ||
    (JVM_FRAMEWORK.test(frame) && !JVM_OWN.test(frame)),
  origin: "first",
};

export const PYTHON_LIBRARY =
  /[/\\](?:site|dist)-packages[/\\]|[/\\]lib[/\\]python\d\.\d+t?[/\\]|\\Python\d+\\Lib\\|"<frozen /;

export const python: TraceFormat = {
  frame: /^ +File ".*", line \d+(?:,|$)/,
  hasBody: true,
  isLibrary: (frame) => PYTHON_LIBRARY.test(frame),
  origin: "last",
};

/** `faulthandler` leaves out the comma and the source, and puts the latest call first. */
const pythonDump: TraceFormat = { ...python, frame: /^ +File ".*", line \d+ in /, hasBody: false, origin: "waits" };

const RUST_NUMBER = "^ +\\d+: +(?:0x[0-9a-f]+ - )?";
const RUST_STANDARD = new RegExp(String.raw`${RUST_NUMBER}<?(?:std|core|alloc|test)(?:\[\w+\])?::`);
const RUST_LIBRARY_FILE =
  /at \/rustc\/|\.cargo\/registry\/|\/rustlib\/src\/rust\/|at (?:\.\/)?library\/(?:std|core|alloc|test)\//;

export const rust: TraceFormat = {
  // With RUST_BACKTRACE=full, an address comes before the name.
  frame: /^ +\d+: +(?:0x[0-9a-f]+ - \S|\S*::|<fn\(.{1,300}>::)/,
  hasBody: true,
  // A workspace may have a crate called `core`, so the file decides where there is one.
  isLibrary: (frame, below) => (below === "" ? RUST_STANDARD.test(frame) : RUST_LIBRARY_FILE.test(below)),
  origin: "first",
  unwinding: new RegExp(String.raw`${RUST_NUMBER}(?:<{0,2}(?:std|core|alloc|__rustc)(?:\[\w+\])?::|rust_begin_unwind)`),
};

const GO_STANDARD = "(?:runtime|testing|reflect|net/http)";
const GO_STANDARD_CALL = new RegExp(String.raw`^(?:created by )?(?:${GO_STANDARD}[./]|panic\()`);
const GO_STANDARD_FILE = new RegExp(`/src/${GO_STANDARD}/`);
const GO_MODULE_FILE = /\/pkg\/mod\/[^@]{1,300}@v\d/;

const go: TraceFormat = {
  frame: anyOf(/created by \S+(?: in goroutine \d+)?$/, /panic\(.*\)$/, /[\w./-]+\.\S+\([^()]*\)$/),
  hasBody: true,
  isLibrary: (frame, below) =>
    GO_MODULE_FILE.test(below) || (GO_STANDARD_CALL.test(frame) && GO_STANDARD_FILE.test(below)),
  origin: "first",
  unwinding: /^(?:panic\(|runtime[./]|testing\.)/,
};

/** An installed gem's folder has its version. A `gems/` folder in a project has none. */
const RUBY_LIBRARY = /\/gems\/[\w-]{1,80}-\d+\.\d|\/lib\/ruby\/(?:\d|vendor_ruby|site_ruby)|<internal:/;

const ruby: TraceFormat = {
  frame: /^\s+(?:# |from )?\S+:\d+:in [`']/,
  hasBody: false,
  isLibrary: (frame) => RUBY_LIBRARY.test(frame),
  origin: "first",
};

const php: TraceFormat = {
  frame: /^#\d+ (?:\S+\(\d+\)|\[internal function\]): /,
  hasBody: false,
  // The file is the caller's. Composer installs in `vendor/MAKER/PACKAGE/`.
  isLibrary: (frame) => /^#\d+ \S{0,300}?\/vendor\/[\w.-]+\/[\w.-]+\//.test(frame),
  origin: "first",
};

export const TRACE_FORMATS: readonly TraceFormat[] = [atFrames, python, pythonDump, rust, go, ruby, php];

const MODULE_RUN = / -m +(?!(?:pip|pytest|mypy)\b)(\w+)/g;
const INSTALLED = /[/\\](?:(?:site|dist)-packages|node_modules)[/\\]@?([\w.-]+)/;

/** Python writes a project's name with `_` where its folder has `-`. */
const foldersOf = (path: string): string[] => path.replaceAll("-", "_").split(/[/\\]/).slice(1, -1);

/**
 * `pip install .` and tox put the user's own code among the libraries. It is known by its package's name:
 * the command runs it, or a folder of the project has the same.
 */
export function installedProjectTest(command: string, ownPaths: readonly string[]): (frame: string) => boolean {
  const names = new Set([
    ...Array.from(command.matchAll(MODULE_RUN), ([, name]) => name),
    ...ownPaths.flatMap(foldersOf),
  ]);
  return (frame) => {
    const installed = INSTALLED.exec(frame);
    const name = installed?.[1]?.replaceAll("-", "_");
    if (!installed || name === undefined) return false;
    return names.has(name) || foldersOf(frame.slice(0, installed.index + 1)).includes(name);
  };
}
