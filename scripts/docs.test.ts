import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { ADAPTER_NAMES } from "../packages/cli/src/adapters.ts";
import { allKeys } from "../packages/cli/src/config/keys.ts";
import { InstalledHook } from "../packages/cli/test/installed-hook.ts";
import { PROFILE_NAMES } from "../packages/core/src/internal.ts";
import { ROOT } from "../packages/testkit/src/index.ts";
import { sandbox } from "../packages/testkit/src/vitest.ts";

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const docs = readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`);

it("lists every profile and setting", () => {
  expect(PROFILE_NAMES.filter((name) => !read("docs/profiles.md").includes(`\`${name}\``))).toEqual([]);
  const keys = allKeys().map(({ path }) => (path[0] === "profiles" ? "profiles" : path.join(".").split("*")[0]));
  expect(keys.filter((key) => !read("docs/configuration.md").includes(`\`${key}`))).toEqual([]);
});

it.each(["README.md", "CONTRIBUTING.md", "capability-matrix.md", ...docs])("%s links only to what is there", (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});

it("runs every tof command that the docs show, and those that make its input", () => {
  const box = sandbox();
  InstalledHook.install(box);
  box.shell(`ln -s ~/.local/bin/tof ../bin/ && ln -s '${ROOT}/fixtures' .`);
  const commands = docs
    .flatMap((page) => [...read(page).matchAll(/```sh\n(.*?)\n```/gs)].flatMap(([, block]) => block.split("\n")))
    .filter(
      (line) =>
        /\btof |> \S+$/.test(line) && ADAPTER_NAMES.includes(/--runtime (\S+)/.exec(line)?.[1] ?? ADAPTER_NAMES[0]),
    );
  expect(commands.length).toBeGreaterThan(10);
  for (const command of commands) expect(box.shell(command), command).toMatchObject({ status: 0, stderr: "" });
});
