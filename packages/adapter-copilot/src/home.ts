import { join, resolve } from "node:path";

export const copilotHome = (home: string, env: NodeJS.ProcessEnv): string =>
  resolve(env.COPILOT_HOME || join(home, ".copilot"));
