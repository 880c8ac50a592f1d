import * as fs from "node:fs";
import { join } from "node:path";
import { loadNative, ROOT } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { fireHook, footerCommand, replacementIn } from "../../adapter-claude/test/installed-hook.ts";
import { version } from "../package.json";

/** What npm needs to reach its registry from this machine. */
const NETWORK = Object.fromEntries(
  Object.entries(process.env).filter(([name]) =>
    /^(?:NODE_EXTRA_CA_CERTS|SSL_CERT_\w+|(?:https?|no)_proxy|npm_config_registry)$/i.test(name),
  ),
);

function succeed(box, program, args, options = {}) {
  const run = box.run(program, args, { env: NETWORK, ...options });
  expect(run.status, run.stderr).toBe(0);
  return run.stdout;
}

function expectLastingInstall(box, spec, source) {
  succeed(box, "npx", ["--yes", spec, "install", "--runtime", "claude"]);
  for (const gone of [box.path(".npm"), source]) fs.rmSync(gone, { recursive: true });

  const { payload } = loadNative("claude", "test-run");
  const text = replacementIn(fireHook(box, "PostToolUse", payload));
  expect(text).toContain("[tof: passing tests");
  expect(box.shell(`~/.local/bin/${footerCommand(text)}`).stdout).toBe(payload.tool_response.stdout);
  expect(box.shell("~/.local/bin/tof install --runtime claude && ~/.local/bin/tof uninstall").status).toBe(0);
  expect(box.files(".claude")).toEqual({});
}

it("installs from the tarball, and outlives it and the npx cache", () => {
  const box = sandbox();
  succeed(box, "node", ["scripts/run.mjs", "pack"], { cwd: ROOT, env: process.env });
  const tarball = join(box.project, "tof.tgz");
  fs.copyFileSync(join(ROOT, "dist", `tof-cli-${version}.tgz`), tarball);
  expectLastingInstall(box, "./tof.tgz", tarball);
});

it("installs from a git URL, and outlives the checkout and the npx cache", () => {
  const box = sandbox();
  const checkout = join(box.root, "checkout");
  const files = succeed(
    box,
    "git",
    ["-c", "safe.directory=*", "ls-files", "-z", "--cached", "--others", "--exclude-standard"],
    { cwd: ROOT },
  );
  for (const file of files.split("\0").filter((name) => name && fs.existsSync(join(ROOT, name))))
    fs.cpSync(join(ROOT, file), join(checkout, file));
  succeed(
    box,
    "sh",
    ["-c", "git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test"],
    { cwd: checkout },
  );
  expectLastingInstall(box, `git+file://${checkout}`, checkout);
});
