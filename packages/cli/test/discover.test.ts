import { join } from "node:path";
import { callRows, toolRows } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { describe, expect, it } from "vitest";
import { ADAPTER_NAMES } from "../src/adapters.ts";
import { FORGE_LOG, NOISE, numbered, SOURCE } from "./samples.ts";

const TRANSCRIPT = ".claude/projects/p/1.jsonl";
const report = (box, ...args) => JSON.parse(box.tof(["discover", "--json", ...args]).stdout);
const read = (id, more) => toolRows(`r${id}`, "Read", { file_path: "/a.ts", limit: 1000 + id }, numbered(SOURCE), more);

describe.runIf(ADAPTER_NAMES.includes("claude"))("on Claude Code's transcripts", () => {
  it("counts every kind of result, and leads with the share of all of them", () => {
    const box = sandbox();
    const paths = SOURCE.map((_, at) => `packages/shop/src/prices/file${at}.ts`);
    const rows = [
      callRows("a", "./wait", NOISE),
      read(1),
      toolRows("b", "Grep", { pattern: "total" }, SOURCE.map((line, at) => `${paths[0]}:${at + 1}:${line}`).join("\n")),
      toolRows("c", "Glob", { pattern: "**" }, paths.join("\n")),
      toolRows("d", "WebFetch", { url: "https://example.com" }, NOISE),
      toolRows("e", "mcp__ci__log", {}, NOISE),
      toolRows("f", "Task", {}, NOISE),
    ];
    box.write(TRANSCRIPT, rows.join(""));
    const { byKind, total } = report(box);
    const shortened = Object.fromEntries(byKind.map(({ name, saved }) => [name, saved.normal.results]));
    expect(shortened).toEqual({ shell: 1, read: 1, search: 1, list: 1, web: 1, mcp: 1, agent: 0 });
    const [firstShare] = /[\d.]+%/.exec(box.tof(["discover"]).stdout);
    expect(firstShare).toBe(`${((100 * total.savedTokens) / total.tokens).toFixed(1)}%`);
  });

  it.each([
    [{ mode: "off" }],
    [{ commands: { "./wait": "passthrough" } }],
    [{ profiles: { "repeat-lines": false, "repeat-blocks": false } }],
  ])("saves nothing in a project with %j, and still does in another", (config) => {
    const box = sandbox();
    box.write("other/.tof.json", config);
    const rows = [box.path("other"), box.project].map((cwd) => callRows(cwd, "./wait", NOISE, { cwd }));
    box.write(TRANSCRIPT, rows.join(""));
    expect(report(box)).toMatchObject({ toolOutput: { results: 2 }, saved: { normal: { results: 1 } } });
  });

  it("suggests a rule, writes it only when asked, and then saves what it promised", () => {
    const box = sandbox();
    const builds = ["a", "b"].map((id) => callRows(id, "forge build", FORGE_LOG.replaceAll("mod_", `${id}_`)));
    box.write(TRANSCRIPT, builds.join("") + callRows("c", "ls b_17", "none"));
    const [files, before] = [box.files(box.root), report(box).saved.normal.bytes];
    const [{ rule, samples, saved, laterUsed }] = report(box, "--suggest").suggestions;
    expect(rule).toMatchObject({ command: "forge", omit: ["[forge] cache hit *"] });
    expect(samples[0]).toBe("[forge] cache hit a_0 cart");
    expect(laterUsed.results).toBe(0);
    expect(box.files(box.root)).toEqual(files);

    expect(box.tof(["discover", "--save", rule.name, "--scope", "project"]).status).toBe(0);
    expect(JSON.parse(box.read(join(box.project, ".tof.json"))).rules).toEqual([rule]);
    expect(report(box).saved.normal.bytes).toBe(before + saved.bytes);
    expect(report(box, "--suggest").suggestions).toEqual([]);
  });

  it("warns of a suggestion whose lines held a string that the agent used", () => {
    const box = sandbox();
    box.write(TRANSCRIPT, callRows("a", "forge build", FORGE_LOG) + callRows("b", "ls out/mod_17", "none"));
    expect(box.tof(["discover", "--suggest"]).stdout).toMatch(/Take care:.*\(mod_17\)/s);
  });
});
