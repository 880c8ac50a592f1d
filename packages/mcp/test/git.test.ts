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
  return { server, box, sh, hook, git, text: async (...args) => (await git(...args)).text };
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
    ["pull", ["--upl", "touch made;", "origin"]],
    ["push", ["--exec=touch made;"]],
    ["log", "$(touch made)"],
    ["log", "> made"],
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

it("splits args as a shell would", async () => {
  const { sh, text, git } = await repository();
  await text("commit", { args: String.raw`--allow-empty -m "say \"hi\" now" -m it\'s\ \$5 -m '#1 ~ *'` });
  expect(sh("git log -1 --format=%B")).toBe(`say "hi" now\n\nit's $5\n\n#1 ~ *`);
  for (const args of ['-m "open', "-m fix #12", "-m a; ls", "-m a | cat"])
    expect((await git("commit", { args: `--allow-empty ${args}` })).text, args).toMatch(/^args cannot be split/);
});

it("adds and branches in a line each", async () => {
  const { sh, text } = await repository();
  sh("echo >> a; rm b; echo n > 'n w'");
  expect(await text("add", { args: "a b 'n w'" })).toBe("ok 3 files staged");
  expect(sh("git diff --cached --name-only")).toBe("a\nb\nn w");
  expect(await text("add", { args: "-A" })).toBe("ok nothing new to stage");
  expect(await text("branch", { args: "topic" })).toBe("ok branch topic");
  expect(await text("branch")).toBe("* main\n  topic");
});

it("answers any other option, and passthrough, with git's own output", async () => {
  const { sh, text, git, box } = await repository();
  box.write(".gitconfig", "[user]\nname = Test\nemail = test@example.com\n");
  box.write(".config/tof/config.json", { gitLogMax: 2 });
  sh("for n in 1 2; do echo $n >> b; git commit -qam $n; done; echo 'x ' >> c; mkdir d; touch d/e");
  for (const [operation, args] of [
    ["log", "-n1 --stat"],
    ["log", "-p -1"],
    ["log", "--graph --format=%s -n 3"],
    ["diff", "--word-diff"],
    ["branch", "-vv"],
    ["commit", "--dry-run -a"],
  ])
    expect(await text(operation, { args }), args).toBe(`${box.shell(`git ${operation} ${args}`).stdout}[exit code 0]`);
  expect(await text("log", { args: "--reverse --format=%s" })).toMatch(/^1\n2\n\[tof: there are more commits/);
  expect(await text("log", { args: "--reverse --format=%s --skip 1" })).toBe("first\n1\n[exit code 0]");
  expect(await git("diff", { args: "--check" })).toEqual({
    isError: false,
    text: "c:2: trailing whitespace.\n+x \n[exit code 2]",
  });
  expect(await text("status", { args: "-u" })).toMatch(/^M 1 .*\?\? d\/e$/s);
  expect(await text("status", { filter_level: "passthrough" })).toMatch(/^On branch main\n/);
  expect(await text("log", { filter_level: "aggressive" })).toMatch(/^\w{7} 2 .*\n\[tof: there are more/);
  expect((await git("log", { args: "--no-such-option" })).isError).toBe(true);
});

it("signs a commit", async () => {
  const { sh, hook, text } = await repository();
  hook("../sign", "cat >/dev/null; echo >&2; echo '[GNUPG:] SIG_CREATED ' >&2; echo signature");
  sh("git config gpg.program ../sign");
  expect(await text("commit", { args: "-S --allow-empty -m signed" })).toMatch(/^ok \w{7}$/);
  expect(sh("git cat-file commit HEAD")).toContain("gpgsig signature");
});

it.each(["--autostash", "--autostash --verbose"])("does not call ok a pull %s that left conflicts", async (args) => {
  const { sh, git } = await repository();
  sh("cd ../other && echo theirs > c && git commit -qam theirs && git push -q");
  sh("echo ours > c");
  const { text, isError } = await git("pull", { args });
  expect([isError, /^ok/m.test(text)]).toEqual([true, false]);
  expect(text).toContain("The pull left conflicts in 1 file: c");
});

it.each([
  ["the call is cancelled", (_, cancel) => cancel.abort()],
  ["the server is killed", ({ pid }) => process.kill(pid, "SIGKILL")],
])("leaves no lock when %s during a commit", async (_, end) => {
  const { server, sh, hook, box } = await repository();
  hook(".git/hooks/pre-commit", "touch ../started; sleep 300");
  sh("echo >> a");
  const cancel = new AbortController();
  const input = { operation: "commit", args: "-am slow" };
  const answer = server.call("smart_git", input, { signal: cancel.signal }).catch(() => {});
  await expect.poll(() => existsSync(`${box.root}/started`), { timeout: 20_000 }).toBe(true);
  const isLocked = () => existsSync(`${box.project}/.git/index.lock`);
  expect(isLocked()).toBe(true);
  await Promise.all([end(server, cancel), answer]);
  await expect.poll(isLocked, { timeout: 20_000 }).toBe(false);
});
