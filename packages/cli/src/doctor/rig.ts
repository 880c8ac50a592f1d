import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, normalize } from "node:path";
import { bearsMarker, parseJson, quote, type Rig, readIfValid } from "@tof/adapter-kit";
import { messageOf } from "@tof/pipeline";

const TIMEOUT_MS = 10_000;
const SESSION_EVENT = / (session-start|session-end)\b/;

const stringsIn = (value: unknown): string[] =>
  typeof value === "string"
    ? [value]
    : typeof value === "object" && value
      ? Object.values(value).flatMap(stringsIn)
      : [];

function run(what: string, command: string, input: string, env: NodeJS.ProcessEnv): string {
  const options = { input, env: { ...process.env, ...env }, encoding: "utf8", timeout: TIMEOUT_MS } as const;
  const { status, signal, stdout, stderr, error } = spawnSync(command, { ...options, shell: true });
  if (status === 0) return stdout;
  const cause = stderr?.trim().split("\n")[0] || (error && messageOf(error));
  throw new Error(`${what} ended with ${status ?? signal}${cause ? ` (${cause})` : ""}`);
}

/** As `pathLine` writes it for Git Bash. */
const GIT_BASH_FOLDER = /^export PATH='?\/(\w)(\/.*?)'?:"\$PATH"$/m;

/** Windows may have no `sh` to read the file, so there its folder goes on cmd's PATH. */
function after(startFile: string, command: string): string {
  if (process.platform !== "win32") return `. ${quote(startFile)}; ${command}`;
  const [, drive, folder = ""] = GIT_BASH_FOLDER.exec(readFileSync(startFile, "utf8")) ?? [];
  return `set "PATH=${normalize(`${drive}:${folder.replaceAll("'\\''", "'")}`)}" && ${command}`;
}

/** Everything is taken from the runtime's own files as they are now, and not from what install meant to write. */
export function rigOf(files: readonly string[], marker: string, scratch: string): Rig {
  return {
    files,
    scratchFile: join(scratch, "file"),
    shell: (command, startFile) => run("the footer's command", startFile ? after(startFile, command) : command, "", {}),
    hook(payload, call) {
      const command = files
        .flatMap((path) => stringsIn(readIfValid(path)))
        .find((text) => bearsMarker(text, marker) && SESSION_EVENT.exec(text)?.[1] === call?.argument);
      if (!command) throw new Error(`the settings hold no hook of tof's for ${call?.argument ?? "results"}`);
      const answer = run("the hook", command, JSON.stringify(payload), call?.env ?? {});
      const parsed = parseJson(answer);
      if (answer !== "" && parsed === undefined) throw new Error("the hook's answer is not JSON");
      return parsed;
    },
    async plugin() {
      // By its text, since Node would take a `.js` file outside a package for CommonJS.
      const source = encodeURIComponent(readFileSync(files[0] ?? "", "utf8"));
      return ((await import(`data:text/javascript,${source}`)) as { default: unknown }).default;
    },
  };
}
