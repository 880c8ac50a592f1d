import { expect, it } from "vitest";
import { classifyCommand } from "./classify-command.ts";

it.each([
  ["rspec spec/cart_spec.rb:12", true],
  ["bundle exec rspec -e shipping", true],
  ["ruby -Itest test/cart_test.rb -n /shipping/", true],
  ["vendor/bin/phpunit --filter testShipping", true],
  ["dotnet test --filter Shipping", true],
  ["ctest -R shipping", true],
  ["./shop --gtest_filter=Cart.*", true],
  ["./shop --gtest_filter=-Slow.*", false],
  ["python -m pytest -rfp", true],
  ["npx mocha --dry-run", true],
  ["rspec --dry-run -fd", true],
  ["pytest -rA", false],
  ["pnpm --filter web test", false],
  ["pytest -n 2", false],
])("%s selects tests by name: %s", (command, expected) => {
  expect(classifyCommand(command).selectsTestsByName).toBe(expected);
});

it.each([
  ["npx vitest run test/fares.test.ts --reporter=verbose", true],
  ["npx mocha --reporter spec test/fares.js", true],
  ["npm test -- --verbose fares.test.js", true],
  ["pytest -xvs tests/test_fares.py", true],
  ["python -m unittest -v tests.test_fares", true],
  ["go test -v ./fares", true],
  ["rspec -fd spec/fares_spec.rb", true],
  ["npx vitest run --reporter=verbose", false],
  ["pytest tests/test_fares.py", false],
  ["python manage.py test -v 2", false],
  ["go test -v ./...", false],
  ["phpunit --testdox tests", false],
  ["npm test | grep -v fares.test.js", false],
])("%s lists the tests of named files: %s", (command, expected) => {
  expect(classifyCommand(command).listsTestsOfFiles).toBe(expected);
});
