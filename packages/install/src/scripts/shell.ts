/** The lines that tof's shell scripts share. */
import { join } from "node:path";
import { layoutOf, OWN_MARK, quote } from "@tof/adapter-kit";
import type { Paths } from "@tof/pipeline";

export const MIN_NODE = 20;

export interface ScriptContext {
  paths: Paths;
  /** The Node that ran the install. Once an upgrade has removed it, the one on PATH serves. */
  node: string;
  env: NodeJS.ProcessEnv;
  platform: NodeJS.Platform;
}

export const script = (body: string): string => `#!/bin/sh\n# ${OWN_MARK}\n${body}\n`;

export const findNode = ({ node }: ScriptContext): string => `node=${quote(node)}\n[ -x "$node" ] || node=node`;

/** The Node that `findNode` put in a script. */
export function nodeIn(script: string): string | undefined {
  const word = /^node=(.*)$/m.exec(script)?.[1];
  return word?.startsWith("'") ? word.slice(1, -1).replaceAll("'\\''", "'") : word;
}

export const exportsOf = ({ variables }: Paths): string[] =>
  Object.entries(variables).map(([name, value]) => `export ${name}=${quote(value)}`);

/** The hook and the agent's shell may have different environments, and must still agree on the store. */
export const pinEnvironment = ({ paths }: ScriptContext): string =>
  ["unset NODE_OPTIONS NODE_EXTRA_CA_CERTS", ...exportsOf(paths)].join("\n");

/** For the agent's shell, which on Windows is Git Bash and spells `C:\x` as `/c/x`. */
export function pathLine({ paths, platform }: ScriptContext): string {
  const { binDir } = layoutOf(paths);
  const inGitBash = (): string =>
    binDir.replaceAll("\\", "/").replace(/^(\w):/, (_, drive) => `/${drive.toLowerCase()}`);
  return `export PATH=${quote(platform === "win32" ? inGitBash() : binDir)}:"$PATH"`;
}

export const bundle = ({ paths }: ScriptContext, name: string): string => quote(join(layoutOf(paths).libDir, name));
