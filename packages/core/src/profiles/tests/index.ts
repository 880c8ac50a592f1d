import { automake } from "./automake.ts";
import { bunTest } from "./bun-test.ts";
import { cargoTest, nextest } from "./cargo-test.ts";
import { dartTest } from "./dart-test.ts";
import { goTest } from "./go-test.ts";
import { gradleTest } from "./gradle-test.ts";
import { jest } from "./jest.ts";
import { mocha } from "./mocha.ts";
import { nodeTest } from "./node-test.ts";
import { pester } from "./pester.ts";
import { playwright } from "./playwright.ts";
import { pytest } from "./pytest.ts";
import type { RunnerProfile } from "./runner.ts";
import { surefire } from "./surefire.ts";
import { tapFailure, tapSuccess } from "./tap.ts";
import { unittest } from "./unittest.ts";
import { vitest } from "./vitest.ts";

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
  automake,
];
