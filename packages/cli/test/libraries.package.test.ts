/** What `npm run release` would publish: every public package, packed as it stands and installed in an empty folder. */
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, Sandbox } from "@tof/testkit";
import { afterAll, beforeAll, expect, it } from "vitest";
import { succeed } from "./checkout.ts";

const manifestIn = (...folder) => JSON.parse(readFileSync(join(...folder, "package.json"), "utf8"));
const PUBLIC = readdirSync(join(ROOT, "packages")).filter((name) => !manifestIn(ROOT, "packages", name).private);
const LIBRARIES = PUBLIC.filter((name) => name !== "cli");

const box = new Sandbox();
const tarballOf = (name) => join(box.temp, `tof-${name}-${manifestIn(ROOT, "packages", name).version}.tgz`);
const install = (...specs) =>
  succeed(box, "npm", ["install", "--no-audit", "--ignore-scripts", "--omit=optional", ...specs]);

function typeCheck(source, ...options) {
  const compiler = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2023", "--types", "node"];
  const file = box.write("../project/check.mts", source);
  const run = box.run("node", [join(ROOT, "node_modules/typescript/bin/tsc"), ...compiler, ...options, file]);
  expect(run).toMatchObject({ status: 0, stdout: "" });
}

beforeAll(() => {
  for (const name of PUBLIC)
    succeed(box, "pnpm", ["pack", "--pack-destination", box.temp], {
      cwd: join(ROOT, "packages", name),
      env: process.env,
    });
  box.write("../project/package.json", {});
  install("@types/node@20", ...PUBLIC.map(tarballOf));
}, 600_000);
afterAll(() => box.remove());

it("publishes these, and no private package is among their dependencies", () => {
  expect(PUBLIC).toEqual(["acp", "agent", "cli", "core", "recovery"]);
  for (const name of PUBLIC) {
    const { dependencies, peerDependencies } = manifestIn(box.project, "node_modules/@tof", name);
    expect(JSON.stringify({ dependencies, peerDependencies })).not.toMatch(/@tof\/|workspace:/);
  }
});

it.each(PUBLIC)("packs @tof/%s as publint wants it, with its README and licence", (name) => {
  succeed(box, "publint", ["run", tarballOf(name), "--strict"], { env: process.env });
  expect(succeed(box, "tar", ["tzf", tarballOf(name)]).split("\n")).toEqual(
    expect.arrayContaining(["package/README.md", "package/LICENSE"]),
  );
});

it.each(LIBRARIES)("runs the README's example of @tof/%s", (name) => {
  const readme = readFileSync(join(box.project, "node_modules/@tof", name, "README.md"), "utf8");
  const [, example, printed] = /```js\n(.*?)```.*?```text\n(.*?)```/s.exec(readme);
  expect(succeed(box, "node", [box.write("../project/example.mjs", example)])).toBe(printed);
});

it.each(["acp", "core", "recovery"])("lets CommonJS require @tof/%s", (name) => {
  expect(Number(succeed(box, "node", ["-p", `Object.keys(require("@tof/${name}")).length`]))).toBeGreaterThan(1);
});

it("runs the command", () => {
  expect(succeed(box, "npx", ["--no-install", "tof", "filter"], { input: "waiting for it\n".repeat(400) })).toContain(
    "×400",
  );
});

it("has types that stand alone, without any SDK", () => {
  // Each expected error shows that the package's types are not `any`.
  const uses = LIBRARIES.map(
    (name) => `import * as ${name} from "@tof/${name}";\n// @ts-expect-error\n${name}.missing;\n`,
  );
  typeCheck(`${uses.join("")}// @ts-expect-error\nnew agent.Conversation({ settings: { level: "none" } });\n`);
});

it("fits the SDKs that a user installs beside @tof/agent, with the older of the two AI SDKs", () => {
  const { devDependencies: pins } = manifestIn(ROOT, "packages/agent");
  install(
    "ai@6.0.343",
    ...["langchain", "@langchain/core", "@anthropic-ai/claude-agent-sdk"].map((name) => `${name}@${pins[name]}`),
  );
  cpSync(join(ROOT, "packages/agent/examples"), box.project, { recursive: true });
  for (const example of ["ai.mjs", "langchain.mjs"])
    expect(succeed(box, "node", [example], { env: {} })).toContain("×400");
  typeCheck(
    `import { query } from "@anthropic-ai/claude-agent-sdk";
    import { createTof } from "@tof/agent/ai";
    import { withTof } from "@tof/agent/claude";
    import { tofMiddleware } from "@tof/agent/langchain";
    import { gateway, generateText } from "ai";
    import { createAgent } from "langchain";
    const tof = createTof();
    generateText({ model: tof.wrap(gateway("model")), tools: tof.tools, prompt: "" });
    createAgent({ model: "model", middleware: [tofMiddleware()] }).invoke({ messages: "" });
    query({ prompt: "", options: withTof({ settingSources: [] }) });`,
    "--skipLibCheck",
  );
});
