import { sandbox } from "@tof/testkit/vitest";
import fc from "fast-check";
import { parse } from "jsonc-parser";
import { expect, it } from "vitest";
import { SettingsFile } from "./settings-file.ts";

const HOOK = { matcher: "Bash", hooks: [{ command: "/x/tof/hook" }] };
const ENTRIES = [
  { path: ["hooks", "After"], append: HOOK, marker: "/x/tof/hook" },
  { path: ["allow"], append: "rule" },
  { path: ["modes", "agent"], set: "safe" },
];

function setUp() {
  const box = sandbox();
  const open = (text, footprint) => new SettingsFile(box.write("settings.json", text), "jsonc", footprint);
  const install = (text, footprint) => {
    const file = open(text, footprint);
    for (const entry of ENTRIES) file.add(entry);
    return file;
  };
  const uninstall = (text, footprint) => {
    const file = open(text, footprint);
    file.remove(() => true);
    return file.result;
  };
  const roundTrip = (text) => {
    const { result, footprint } = install(text);
    expect(parse(result.replace("\ufeff", ""))).toMatchObject({
      hooks: { After: expect.arrayContaining([HOOK]) },
      allow: expect.arrayContaining(["rule"]),
      modes: { agent: "safe" },
    });
    const again = install(result, footprint);
    expect(again.result).toBe(result);
    expect(uninstall(result, again.footprint)).toBe(text);
  };
  return { install, uninstall, roundTrip };
}

it("installs once and uninstalls to the same bytes, for any layout", () => {
  const { roundTrip } = setUp();
  const list = fc.array(fc.oneof(fc.string(), fc.constant("rule"), fc.constant({ hooks: [] })), { maxLength: 3 });
  const settings = fc.record(
    {
      a: fc.jsonValue({ maxDepth: 2 }),
      hooks: fc.record({ After: list, Before: list }, { requiredKeys: [] }),
      allow: list,
      modes: fc.record({ agent: fc.string() }, { requiredKeys: [] }),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(
      settings,
      fc.constantFrom("", "\t", "  ", "    "),
      fc.constantFrom("\n", "\r\n"),
      fc.constantFrom("", "\ufeff"),
      fc.constantFrom("", "\n"),
      (value, indent, eol, bom, end) =>
        roundTrip((bom + JSON.stringify(value, null, indent) + end).replaceAll("\n", eol)),
    ),
    { seed: 3, numRuns: 300 },
  );
});

it.each([
  "",
  " \n",
  "\ufeff",
  "{ }",
  "{\n\n}",
  "// only a comment\n",
  "// no line end",
  "{\n  // inside\n}",
  '{ /* a */ "allow": [ /* none */ ] }',
  '{\n  "a": 1, // about a\n}',
  '{\n  "a": 1 // about a\n}',
  '{\n  "allow": [\n    "x",\n  ],\n  // last\n}',
  '{"allow": [], "allow": ["later"]}',
  '{\n  "url": "https://example.com"}',
])("does the same for %j", (text) => setUp().roundTrip(text));

it("follows the file's indentation and line ends, and leaves a comment with its line", () => {
  const { result } = setUp().install('{\r\n\t"allow": [\r\n\t\t"mine" // why\r\n\t]\r\n}');
  expect(result).toContain('\t\t"mine", // why\r\n\t\t"rule"\r\n\t],\r\n\t"hooks": {\r\n\t\t"After": [');
  expect(result).not.toMatch(/[^\r]\n/);
});

it("keeps what the user has added or changed since", () => {
  const { install, uninstall } = setUp();
  const { result, footprint } = install("{}");
  const edited = JSON.parse(result);
  edited.hooks.After[0].hooks[0].timeout = 99;
  edited.hooks.After[0].hooks.push({ command: "mine" });
  edited.allow.push("my rule");
  edited.modes.agent = "observe";
  expect(JSON.parse(uninstall(JSON.stringify(edited), footprint))).toEqual({
    hooks: { After: [{ matcher: "Bash", hooks: [{ command: "mine" }] }] },
    allow: ["my rule"],
    modes: { agent: "observe" },
  });
});

it("refuses a value of the wrong type, with its position", () => {
  expect(() => setUp().install('{\n  "allow": "all"\n}')).toThrow(/settings\.json:2:12: "allow" must be an array/);
});
