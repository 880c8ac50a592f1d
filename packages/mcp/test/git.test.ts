import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { serve } from "./serve.ts";

/** Settings that would change every format that is meant for people. */
const CONFIG = `[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n[color]\nui = always\ndiff = always
[diff]\nnoprefix = true\nexternal = false\ncontext = 9\n[format]\npretty = fuller\n[log]\ndecorate = full\n[status]\nshowUntrackedFiles = no\n[pull]\nrebase = false\n`;

/** A repository with one commit, pushed to a remote beside it, and a second clone. */
async function repository() {
  const server = await serve({}, () => ({ LANG: "de_DE.UTF-8", LANGUAGE: "de" }));
  const { box } = server;
  box.write(".gitconfig", CONFIG);
  const sh = (command) => {
    const { status, stdout, stderr } = box.shell(command);
    if (status !== 0) throw new Error(stderr);
    return stdout.trim();
  };
  sh(
    "git init -q --bare ../remote && git init -q && seq 20 > a && echo b > b && echo c > c && git add . && git commit -qm first",
  );
  sh("git remote add origin ../remote && git push -qu origin main && git clone -q ../remote ../other");
  const git = (operation, more) => server.call("smart_git", { operation, ...more });
  const hook = (path, body) => sh(`printf '#!/bin/sh\\n%s\\n' "${body}" > ${path} && chmod +x ${path}`);
  return { box, sh, hook, git, text: async (...args) => (await git(...args)).text };
}

it("gives the status with counts, branch and files", async () => {
  const { sh, text } = await repository();
  expect(await text("status")).toBe("M 0 | A 0 | D 0 | ? 0\nbranch main → origin/main");
  sh(
    "git commit -q --allow-empty -m second; echo >> a; rm b; git mv c 'c é'; echo n > new; git add new; touch 'un tracked'",
  );
  expect(await text("status", { args: "-sb" })).toBe(
    "M 1 | A 1 | D 1 | ? 1 | R 1\nbranch main → origin/main, ahead 1\n M a\n D b\nR  c → c é\nA  new\n?? un tracked",
  );
  sh("git checkout -q --detach");
  expect(await text("status")).toMatch(/\nHEAD detached at [0-9a-f]{7}\n/);
});

it("keeps a failed pull whole, and then lists the conflict first", async () => {
  const { sh, git, text } = await repository();
  sh("cd ../other && echo theirs > c && echo >> a && git commit -qam theirs && git push -q");
  sh("echo ours > c && git commit -qam ours");
  expect(await git("pull")).toMatchObject({
    isError: true,
    text: expect.stringMatching(/CONFLICT.* in c\n.*\[exit code 1\]$/s),
  });
  expect(await text("status")).toMatch(/\| U 1\n.*ahead 1, behind 1, merging\nUU c \(conflict\)\nM {2}a$/);
});

it("gives hunks with the configured context, and no header noise", async () => {
  const { sh, text, box } = await repository();
  expect(await text("diff")).toMatch(/^No unstaged changes/);
  box.write(".config/tof/config.json", { diffContextLines: 1 });
  sh("sed -i 's/^10$/-- a\\/a/' a; echo n > new; git add new");
  expect(await text("diff")).toBe("=== a\n@@ -9,3 +9,3 @@\n 9\n-10\n+-- a/a\n 11");
  expect(await text("diff", { args: ["--staged"] })).toBe("=== new\nnew file mode 100644\n@@ -0,0 +1 @@\n+n");
  expect(await text("diff", { args: "--name-only HEAD" })).toBe("a\nnew");
});

it("gives the log, and says when there is more", async () => {
  const { sh, text } = await repository();
  sh(
    `for n in $(seq 16); do GIT_COMMITTER_DATE="$(($(date +%s) - 7300)) +0000" git commit -q --allow-empty -m "change $n"; done`,
  );
  expect(await text("log")).toMatch(/^(?:[0-9a-f]{7} change \d+ \(2h ago\)\n){15}\[tof: there are more commits/);
  expect(await text("log", { args: "--oneline -20" })).toMatch(/first \(\d+[sm] ago\)$/);
  expect(await text("log", { args: "-n 1 --grep 'change 3'" })).toMatch(/^\w{7} change 3 \(2h ago\)$/);
});

it("commits, pushes and pulls in a line each, with what hooks and the remote say", async () => {
  const { sh, hook, text, git } = await repository();
  sh("echo >> a");
  expect(await text("commit", { message: "second", args: "-a" })).toBe(`ok ${sh("git rev-parse --short=7 HEAD")}`);
  expect(await text("push")).toBe("ok main → origin/main");
  sh(
    "cd ../other && git pull -q && seq 40 > x && seq 6 > y && echo z > z && git add . && git commit -qm more && git push -q",
  );
  expect(await text("pull")).toBe("ok +3 files, 47 insertions");
  expect(await text("pull")).toBe("ok already up to date");

  hook(".git/hooks/pre-commit", "echo 2 files reformatted");
  hook("../remote/hooks/post-receive", "echo open a review at /r/1");
  expect(await text("commit", { message: "third", args: "--allow-empty" })).toMatch(/^ok \w{7}\n2 files reformatted$/);
  expect(await text("push", { args: "origin HEAD:topic" })).toMatch(
    /^ok main → origin\/topic \(new\)\nremote: open a review at \/r\/1/,
  );
  hook("../remote/hooks/pre-receive", "echo main is protected; exit 1");
  expect(await git("push")).toMatchObject({
    isError: true,
    text: expect.stringMatching(/rejected.*main is protected/s),
  });
  expect(await git("commit", { message: "nothing" })).toMatchObject({
    isError: true,
    text: expect.stringContaining("nothing to commit"),
  });
});

it("takes messages, paths and refs as text", async () => {
  const { sh, text, git, box } = await repository();
  const message = "--amend $(touch made) `touch made`";
  sh("echo x > ./-p && git add .");
  await text("commit", { message, args: ["--", "-p"] });
  expect(sh("git log --format=%s")).toBe(`${message}\nfirst`);
  for (const [operation, args] of [
    ["diff", "--output=made"],
    ["log", ["--output", "made"]],
    ["push", ["--receive-pack=touch made"]],
    ["pull", ["--upload-pack=touch made"]],
    ["pull", ["--", "--upload-pack=touch made;", "origin"]],
    ["push", ["--", "--receive-pack=touch made;", "origin"]],
    ["log", "$(touch made)"],
  ])
    expect((await git(operation, { args })).isError, String(args)).toBe(true);
  expect(existsSync(`${box.project}/made`)).toBe(false);
});

it("fails at once where git would ask for a password", async () => {
  const { sh, git } = await repository();
  const remote = createServer((_, response) => response.writeHead(401, { "www-authenticate": "Basic" }).end());
  await once(remote.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void remote.close());
  sh(`git remote set-url origin http://127.0.0.1:${remote.address().port}/r && git config core.askPass 'sleep 300;'`);
  expect(await git("push")).toMatchObject({
    isError: true,
    text: expect.stringContaining("terminal prompts disabled"),
  });
});
