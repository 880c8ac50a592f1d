import { join } from "node:path";
import { sandbox } from "@tof/testkit/vitest";
import { describe, expect, it } from "vitest";
import { FORGE_LOG, FORGE_RULE, NOISE, numbered, SOURCE } from "./samples.ts";

function project(files) {
  const box = sandbox();
  for (const [name, content] of Object.entries(files)) box.write(join(box.project, name), content);
  return {
    box,
    text: (...args) => box.tof(["inspect", ...args]).stdout.replace(/\s+/g, " "),
    json: (...args) => JSON.parse(box.tof(["inspect", "--json", ...args]).stdout),
  };
}

describe("what loses nothing", () => {
  it("shows which numbers go from a read, and gives the reason once", () => {
    const { text } = project({ read: numbered(SOURCE.slice(100), 101) });
    const shown = text("read", "--tool", "read", "--offset", "101");
    expect(shown).toMatch(/line-numbers renumber line numbers 89 .*Every tenth line keeps its number/);
    expect(shown).toContain(`⟦109 ⟧${SOURCE[108]} 10 │ 110 ${SOURCE[109]}`);
    expect(shown.match(/[◂▾] line numbers/g)).toHaveLength(1);
  });

  it("names the folder that is shortened", () => {
    const root = "/home/dev/work/acme-platform/services/billing/";
    const words = ["wrote", "copied to", "checked", "linked with", "found"];
    const lines = Array.from({ length: 20 }, (_, at) => `${words[at % 5]} ${root}${"abcdefg".slice(at % 7)}.ts\n`);
    const { text, json } = project({ log: lines.join("") });
    expect(json("log")).toMatchObject({ root, claims: [{ profile: "repeated-root", firstLine: 1, lastLine: 20 }] });
    expect(text("log")).toContain(`The folder ${root} is named once`);
  });
});

describe("rules", () => {
  const forge = (config = {}) => project({ log: FORGE_LOG, ".tof.json": { rules: [FORGE_RULE], ...config } });

  it("shows what a rule omits, and the lines that the gate keeps from it", () => {
    const { text, json } = forge();
    const line = FORGE_LOG.split("\n")[12];
    expect(json("log", "--command", "./forge build").rules).toEqual([
      { name: "forge-cache", matched: 40, omitted: 39, spared: 1, sparedLines: [{ number: 13, text: line }], kept: 0 },
    ]);
    expect(text("log", "--command", "./forge build")).toContain(`kept by the gate 13 ${line}`);
  });

  it.each([
    ["it is for another command", {}, "make"],
    ["another program in this command prints too", {}, "forge build; ls"],
    ["the configuration switches it off", { profiles: { "rule:forge-cache": false } }, "forge"],
    ["rules do not run at the level strict", { commands: { forge: "strict" } }, "forge"],
    ["this output passes through whole", { commands: { forge: "passthrough" } }, "forge"],
  ])("says that a rule omits nothing because %s", (cause, config, command) => {
    expect(forge(config).text("log", "--command", command)).toContain(`40 lines, and omits none, because ${cause}`);
  });

  it("tells a pattern that matches nothing from a sample that is too small", () => {
    const { box, text } = forge();
    box.write(join(box.project, "small"), FORGE_LOG.split("\n").slice(0, 5).join("\n"));
    expect(text("small", "--command", "forge")).toMatch(/would omit 5\..*the saving is too small/);
    box.write(join(box.project, "indented"), FORGE_LOG.replace(/^/gm, "  "));
    expect(text("indented", "--command", "forge")).toContain("It matches no line");
  });

  it("names the rule in the footer, and counts it", () => {
    const { box } = forge();
    expect(box.tof(["filter", "--command", "forge"], { input: FORGE_LOG }).stdout).toMatch(
      /checksum mismatch.*rule:forge-cache\] original/s,
    );
    expect(box.tof(["stats"]).stdout).toMatch(/By rule\n.*\n +forge-cache +1 /);
  });
});

it.each([
  [{}, "filtered"],
  [{ mode: "off" }, "untouched"],
  [{ tools: { shell: false } }, "untouched"],
  [{ profiles: { "repeat-lines": false, "repeat-blocks": false } }, "untouched"],
])("obeys the project's configuration %j", (config, outcome) => {
  expect(project({ log: NOISE, ".tof.json": config }).json("log").outcome).toBe(outcome);
});
