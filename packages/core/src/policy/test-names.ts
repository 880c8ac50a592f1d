/** How a command asks to see the names of tests. */
import type { Program } from "../model/command.ts";

const TEST_COMMAND = /test|jest|mocha|rspec|phpunit|\bpest$/;
/** Their own options look like a runner's. */
const NOT_RUNNERS = /^(?:timeout|docker|podman|sort|grep|rg|git|ls|rm|cp|mv|mkdir)$/;

const NAME_FILTER =
  /^(?:-[tkg]|-run|--(?:testNamePattern|test-name-pattern|grep|fgrep|tests|exact|example|name))(?:=|$)|^-Dtest=|::/;
/** A filter that only leaves tests out names none. */
const GTEST_FILTER = /^--gtest_filter=[^-]/;

/** Options that select tests for these programs, and mean something else to others. */
const OWN_FILTERS: [program: RegExp, option: RegExp][] = [
  [/^rspec$/, /^(?:-[eE]|--dry-run)$|\.rb:\d+$/],
  [/^(?:ruby|rails)$/, /^-n$|\.rb:\d+$/],
  [/^(?:php|phpunit|pest|dotnet)$/, /^--filter(?:=|$)/],
  [/^ctest$/, /^(?:-R|--tests-regex)$/],
  // These ask for nothing but the names.
  [/^pytest$/, /^-r[a-zE]{0,6}[pP][a-zE]{0,6}$/],
  [/^mocha$/, /^--dry-run$/],
];

const CARGO_OPTION_WITH_VALUE =
  /^(?:-[pjF]|--(?:package|features|test|bin|example|target|profile|exclude|manifest-path|test-threads|skip|color))$/;

const VERBOSE_FLAG = /^-[a-z]{0,3}v[a-z]{0,3}$|^--(?:verbose|testdox)$|^-fd$/;
const LISTING_REPORTER = /^(?:--(?:reporter|format)=)?(?:verbose|spec|documentation|list|tree)$/;
const SOURCE_FILE = /^[^-*][^*]*\.(?:[cm]?[jt]sx?|py|rb|php|go|dart)$/;
/** `tests.test_cart` and `shop.tests.CartTest`, as unittest and Django take them. */
const TEST_MODULE = /^\w[\w.]*\.\w+$/;
const GO_PACKAGE = /^\.\/(?!.*\.\.\.)/;

const runsTests = ({ name, args }: Program): boolean =>
  !NOT_RUNNERS.test(name) && [name, ...args].some((word) => TEST_COMMAND.test(word));

export function selectsTestsByName(program: Program): boolean {
  if (!runsTests(program)) return false;
  const { name, args, operands } = program;
  if (name === "cargo" && operands[0] === "test") {
    return args.some(
      (arg, at) => /^\w/.test(arg) && arg !== "test" && !CARGO_OPTION_WITH_VALUE.test(args[at - 1] ?? ""),
    );
  }
  const own = OWN_FILTERS.find(([runner]) => [name, ...operands].some((word) => runner.test(word)))?.[1];
  return args.some((arg) => NAME_FILTER.test(arg) || GTEST_FILTER.test(arg) || own?.test(arg));
}

/** `pytest -v test_cart.py` asks which tests that file has. `pytest -v` only runs everything noisily. */
export function listsTestsOfFiles(program: Program): boolean {
  const { name, args } = program;
  const asksForList = (arg: string): boolean => VERBOSE_FLAG.test(arg) || LISTING_REPORTER.test(arg);
  const isTestFile = (arg: string): boolean =>
    /test|spec/i.test(arg) && (SOURCE_FILE.test(arg) || TEST_MODULE.test(arg));
  // In Go, a package is the least that can be run.
  const namesFiles = name === "go" ? args.filter((arg) => GO_PACKAGE.test(arg)).length === 1 : args.some(isTestFile);
  return runsTests(program) && namesFiles && args.some(asksForList);
}
