/** What takes the shell scripts' place on Windows. */
import { join } from "node:path";
import { hookBundleName, type Launcher, layoutOf, OWN_MARK } from "@tof/adapter-kit";
import { pathLine, type ScriptContext } from "./shell.ts";

/** A script for Node, at the same path as the shell's launcher. Like that, it always exits 0 without a word. */
export function nodeLauncher(context: ScriptContext, name: string, { shellFileVariable = "" }: Launcher): string {
  const { paths } = context;
  const text = JSON.stringify;
  return `// ${OWN_MARK}
try {
  Object.assign(process.env, ${text(paths.variables)});
  const shellFile = process.env[${text(shellFileVariable)}];
  if (process.argv[2] !== "session-start") require(${text(join(layoutOf(paths).libDir, hookBundleName(name)))});
  else if (shellFile) require("node:fs").appendFileSync(shellFile, ${text(`${pathLine(context)}\n`)});
} catch {
  // The runtime shows the model the original.
}
// The input is read to its end, so that the runtime's write succeeds.
process.stdin.on("error", () => {}).resume();
`;
}

export interface BatchCommand {
  main: string;
  /** What goes in front of the user's arguments. */
  args?: string[];
  variables?: Record<string, string>;
}

/** A `.cmd` file, for cmd and PowerShell. */
export function batchScript({ paths, node }: ScriptContext, { main, args = [], variables = {} }: BatchCommand): string {
  // cmd reads the file in the console's code page, which may not spell the user's name.
  const inBatch = (path: string): string => {
    const isInHome = path.startsWith(`${paths.home}\\`);
    return (isInHome ? "%USERPROFILE%" : "") + path.slice(isInHome ? paths.home.length : 0).replaceAll("%", "%%");
  };
  const lines = [
    "@echo off",
    `rem ${OWN_MARK}`,
    "setlocal",
    ...Object.entries(variables).map(([name, value]) => `set "${name}=${inBatch(value)}"`),
    `set "TOF_NODE=${inBatch(node)}"`,
    'if not exist "%TOF_NODE%" set "TOF_NODE=node"',
    ['"%TOF_NODE%"', `"${inBatch(main)}"`, ...args, "%*"].join(" "),
  ];
  return `${lines.join("\r\n")}\r\n`;
}
