import { join } from "node:path";
import type { Place } from "@tof/adapter-kit";

export const userDirOf = ({ home, env }: Place): string => join(env.GEMINI_CLI_HOME || home, ".gemini");
