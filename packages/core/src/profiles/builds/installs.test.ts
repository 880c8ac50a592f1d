import { expect, it } from "vitest";
import { shown, times } from "../../../test/support.ts";

it.each([
  {
    tool: "Bundler",
    frame: (lines) => `${times(40, (n) => `Using old-gem 1.${n}`)}${lines}Bundle complete! 2 Gemfile dependencies.\n`,
    added: (n) => `Installing new-gem${n} 1.0.0`,
    upgraded: "Installing rack 3.1.0 (was 2.2.0)",
  },
  {
    tool: "Composer",
    frame: (lines) =>
      `Package operations: 9 installs\n${times(40, (n) => `  - Downloading a/b (1.${n})`)}${lines}Done\n`,
    added: (n) => `  - Installing a/new${n} (1.0.0): Extracting archive`,
    upgraded: "  - Upgrading a/rack (2.2.0 => 3.1.0): Extracting archive",
  },
  {
    tool: "Poetry",
    frame: (lines) => `Package operations: 9 installs\n${lines}Done\n`,
    added: (n) => `  - Installing new-package${n} (1.0.0)`,
    upgraded: "  - Updating rack (2.2.0 -> 3.1.0)",
  },
])(
  "$tool names a few new packages, and among many an upgrade and one that was asked for",
  ({ frame, added, upgraded }) => {
    expect(shown(frame(times(10, added)))).toMatch(/(?:new|gem|package)7\b/);
    const many = shown(frame(`${times(30, added)}${upgraded}\n`));
    expect(many).not.toMatch(/(?:new|gem|package)7\b/);
    expect(many).toContain(upgraded);
    const command = "./add new-gem7 a/new7 new-package7";
    expect(shown(frame(times(30, added)), { command })).toContain(added(7));
  },
);

it("keeps a warning that only MSBuild's closing list has", () => {
  const warnings = times(
    9,
    (n) => `Cart${n}.cs(4,28): warning CS016${n}: ${"unused ".repeat(n)}variable [Shop.csproj]`,
  );
  const text = shown(`${warnings}\nBuild succeeded.\n\n${warnings}CSC : warning CS2008: No source files\n`);
  expect(text).toContain("warning CS2008");
  expect(text.match(/CS0165/g)).toHaveLength(1);
});
