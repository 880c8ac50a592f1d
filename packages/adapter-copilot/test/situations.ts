import type { Sandbox } from "@tof/testkit";
import { type Situation, setIn } from "@tof/testkit/situations";

const PERMISSIONS = ".copilot/permissions-config.json";
const IN_PROJECT = ["--scope", "project"];

/** Makes the project a linked worktree of `~/main`. */
function makeWorktree(box: Sandbox): void {
  box.shell(
    `git init -q main && cd main && git -c user.name=t -c user.email=t@example.com commit -q --allow-empty -m t
    git worktree add -q ../linked && mv ../linked/.git ../../project && git worktree repair ../../project`,
    { cwd: box.home },
  );
}

export const SITUATIONS: Situation[] = [
  { name: "an approval for a worktree", arrange: makeWorktree, stops: "recovery", says: /not approved in .*main/ },
  {
    name: "an install from a worktree",
    arrange(box) {
      makeWorktree(box);
      box.write(PERMISSIONS, {});
      box.tof(["install", "--runtime", "copilot"]);
    },
    stops: "nothing",
  },
  {
    name: "disableAllHooks in tof's hooks file",
    arrange: (box) => setIn(box, ".copilot/hooks/tof.json", ["disableAllHooks"], true),
    stops: "filtering",
    says: /sets disableAllHooks/,
  },
  {
    name: "disableAllHooks in the settings",
    arrange: (box) => setIn(box, ".copilot/settings.json", ["disableAllHooks"], true),
    stops: "nothing",
    says: /sets disableAllHooks to true, so tof may not run/,
  },
  {
    name: "another matcher",
    arrange: (box) => setIn(box, ".copilot/hooks/tof.json", ["hooks", "postToolUse", 0, "matcher"], "edit"),
    stops: "filtering",
    says: /no longer has a hook for bash/,
  },
  {
    name: "the first release's matcher",
    arrange: (box) => setIn(box, ".copilot/hooks/tof.json", ["hooks", "postToolUse", 0, "matcher"], "bash"),
    stops: "nothing",
    says: /only shell output/,
  },
  { name: "an untrusted project", options: IN_PROJECT, arrange() {}, stops: "filtering", says: /not trusted/ },
  {
    name: "a trusted project",
    options: IN_PROJECT,
    arrange: (box) => box.write(".copilot/config.json", { trustedFolders: [box.project] }),
    stops: "nothing",
  },
];
