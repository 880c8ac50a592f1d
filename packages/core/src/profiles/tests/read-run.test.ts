import { loadFixtures } from "@tof/testkit";
import { expect, it } from "vitest";
import { readTestReports } from "../../test-reports.ts";
import { RUNNERS } from "./index.ts";

const fixtures = loadFixtures();
const reportOf = (name) => readTestReports(fixtures.find((fixture) => fixture.name === name).output);

/** Fixture, runner, passed/failed/skipped, failures listed, and the first one's name, place, expected and received. */
const RUNS = `
make-check | automake | 30/1/1 | 1 | tests/total.sh
bun-fail | bun-test | 30/1/1 | 1 | adds shipping | total.test.js:5 | 1499 | 1299
bun-colour | bun-test | 30/1/1 | 1 | adds shipping | total.test.js:5 | 1499 | 1299
cargo-test-fail | cargo-test | 46/2/1 | 2 | manifest::tests::reads_version | src/manifest.rs:40
ctest-fail | ctest | 24/2/1 | 2 | total_adds_shipping | total.c:12
django-fail | unittest | 25/1/1 | 1 | test_adds_shipping (shop.test_total.TotalTest.test_adds_shipping) | test_total.py:5 | 1499 | 1299
dotnet-test-fail | dotnet-test | 25/1/1 | 1 | Shop.TotalTests.AddsShipping | TotalTests.cs:4 | 1499 | 1299
dotnet-test-minimal | dotnet-test | 25/1/1 | 1 | Shop.TotalTests.AddsShipping | TotalTests.cs:4 | 1499 | 1299
gtest-fail | googletest | 26/1/1 | 1 | TotalTest.AddsShipping | shop_test.cc:27
minitest-fail | minitest | 25/2/1 | 2 | TotalTest#test_reads_the_rate | total_test.rb:7
phpunit-fail | phpunit | 25/2/1 | 2 | Adds shipping | TotalTest.php:5 | 1499 | 1299
phpunit-dots | phpunit | 25/2/1 | 2 | TotalTest::testReadsTheRate | TotalTest.php:8
rspec-fail | rspec | 27/2/1 | 2 | Total adds shipping | total_spec.rb:4 | 1499 | 1299
flutter-fail | dart-test | 24/1/0 | 1 | test/total_test.dart: adds shipping | total_test.dart:9 | <1499> | <1299>
go-test-verbose-fail | go-test | 44/1/1 | 1 | TestDailyLimit/team_plan | quota_test.go:57 | 5000 | 500
gradle-fail | gradle-test | 36/1/1 | 1 | RefundTest > adds_shipping | RefundTest.java:7
jest-npm-test-fail | jest | 81/3/2 | 3 | totals › applies the discount before tax | cart.test.js:44 | 5354 | 5449
mocha-fail | mocha | 58/2/1 | 2 | Token refresh › rotates the scopes | test/token.test.js:41
mocha-8-fail | mocha | 30/1/1 | 1 | adds shipping | wip/total.test.js:5 | 1499 | 1299
nextest-fail | nextest | 30/1/0 | 1 | rshop adds_shipping | src/lib.rs:82 | 1499 | 1299
node-22-spec-fail | node-test | 30/1/1 | 1 | adds shipping | total.test.mjs:5 | 1499 | 1299
turbo-interleaved | node-test | 60/1/1 | 1 | adds shipping | total.test.mjs:5 | 1499 | 1299
node-tap-fail | tap | 42/1/1 | 1 | extends the deadline | lease.test.js:29
pester-fail | pester | 20/1/1 | 1 | adds shipping | Cart.Tests.ps1:44 | 1499 | 1299
playwright-fail | playwright | 30/1/1 | 1 | [api] › wip/total.spec.js:3:1 › adds shipping | total.spec.js:5 | 1499 | 1299
pytest-fail | pytest | 81/3/2 | 3 | test_convert[USD-110] | tests/test_currency.py:63 | 110 | 108.0
pytest-collection-error | pytest | 0/3/0 | 3 | ERROR collecting broken/test_ledger_rules.py | test_ledger_rules.py:1
swift-test-fail | xctest | 15/1/0 | 1 | -[ShopTests.OrderTests testRounds] | OrderTests.swift:31
surefire-fail | surefire | 36/1/1 | 1 | adds_shipping(shop.RefundTest) | RefundTest.java:7 | 1499 | 1299
unittest-verbose-fail | unittest | 36/2/1 | 2 | test_waives_for_children (tests.test_fine.FineTests.test_waives_for_children) | test_fine.py:36
vitest-fail | vitest | 97/2/2 | 2 | test/outline.test.ts > toMarkdown > indents nested headings | outline.test.ts:48
`
  .trim()
  .split("\n")
  .map((row) => row.split(" | "));

it.each(RUNS)("reads %s as a typed report", (fixture, runner, totals, count, name, place, expected, received) => {
  const [passed, failed, skipped] = totals.split("/").map(Number);
  const reports = reportOf(fixture);
  expect(reports).toMatchObject([{ runner, totals: { passed, failed, skipped } }]);
  expect(reports[0].failures).toHaveLength(Number(count));
  const [first] = reports[0].failures;
  expect([first.name, first.expected, first.received]).toEqual([name, expected, received]);
  expect(first.location?.slice(-place.length)).toBe(place);
});

it("has a row for every runner", () => {
  const runners = RUNNERS.map(({ name }) => name.replace(/^tap-.*/, "tap"));
  expect(runners.filter((name) => !RUNS.some(([, runner]) => runner === name))).toEqual([]);
});

it("gives a panic to the test that it ended", () => {
  expect(reportOf("go-test-panic")[0].failures.at(-1)).toMatchObject({
    name: "TestCountsFirstVisit",
    message: expect.stringMatching(/^panic: assignment to entry in nil map/),
  });
});

it("takes a coverage table for no failed test", () => {
  expect(reportOf("pytest-cov-threshold")).toMatchObject([{ failures: [], seconds: 0.13 }]);
});
