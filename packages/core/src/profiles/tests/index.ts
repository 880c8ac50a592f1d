import { automake } from "./automake.ts";
import { bunTest } from "./bun-test.ts";
import { cargoTest, nextest } from "./cargo-test.ts";
import { ctest } from "./ctest.ts";
import { dartTest } from "./dart-test.ts";
import { dotnetTest } from "./dotnet-test.ts";
import { goTest } from "./go-test.ts";
import { googleTest } from "./googletest.ts";
import { gradleTest } from "./gradle-test.ts";
import { jest } from "./jest.ts";
import { minitest } from "./minitest.ts";
import { mocha } from "./mocha.ts";
import { nodeTest } from "./node-test.ts";
import { pester } from "./pester.ts";
import { phpunit } from "./phpunit.ts";
import { playwright } from "./playwright.ts";
import { pytest } from "./pytest.ts";
import { rspec } from "./rspec.ts";
import type { RunnerProfile } from "./runner.ts";
import { surefire } from "./surefire.ts";
import { tapFailure, tapSuccess } from "./tap.ts";
import { unittest } from "./unittest.ts";
import { vitest } from "./vitest.ts";
import { xctest } from "./xctest.ts";

export const RUNNERS: readonly RunnerProfile[] = [
  tapSuccess,
  tapFailure,
  nodeTest,
  vitest,
  jest,
  playwright,
  bunTest,
  mocha,
  pytest,
  unittest,
  nextest,
  cargoTest,
  goTest,
  surefire,
  gradleTest,
  pester,
  dartTest,
  googleTest,
  ctest,
  dotnetTest,
  minitest,
  phpunit,
  rspec,
  automake,
  xctest,
];
