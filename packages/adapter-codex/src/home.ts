import { join, resolve } from "node:path";

export const codexHome = (home: string, env: NodeJS.ProcessEnv): string =>
  resolve(env.CODEX_HOME || join(home, ".codex"));
