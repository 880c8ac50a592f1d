import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { succeed } from "./checkout.ts";

function pack(box, name) {
  succeed(box, "pnpm", ["pack", "--pack-destination", box.temp], {
    cwd: join(ROOT, "packages", name),
    env: process.env,
  });
  return join(
    box.temp,
    readdirSync(box.temp).find((file) => file.endsWith(".tgz")),
  );
}

it.each(["acp", "cli", "core", "recovery"])(
  "packs @tof/%s as publint wants it, with its README and licence",
  (name) => {
    const box = sandbox();
    const tarball = pack(box, name);
    succeed(box, "publint", ["run", tarball, "--strict"], { env: process.env });
    expect(succeed(box, "tar", ["tzf", tarball]).split("\n")).toEqual(
      expect.arrayContaining(["package/README.md", "package/LICENSE"]),
    );
  },
);

it.each(["acp", "core", "recovery"])(
  "runs the README's example of @tof/%s, installed outside the repository",
  (name) => {
    const box = sandbox();
    box.write("../project/package.json", {});
    succeed(box, "npm", ["install", "--offline", "--no-audit", pack(box, name)]);
    const readme = readFileSync(join(box.project, "node_modules/@tof", name, "README.md"), "utf8");
    const [, example, printed] = /```js\n(.*?)```.*?```text\n(.*?)```/s.exec(readme);
    expect(succeed(box, "node", [box.write("../project/example.mjs", example)])).toBe(printed);
    succeed(box, "node", ["-e", `require("@tof/${name}")`]);
  },
);
