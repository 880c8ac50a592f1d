import { auggie } from "./auggie.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { gemini } from "./gemini.ts";
import { opencode } from "./opencode.ts";

/** Marks are tried in this order. Auggie's come last, because a command can print them. */
export const DIALECTS = [claude, codex, gemini, opencode, auggie] as const;

export type Agent = (typeof DIALECTS)[number]["name"];

export const AGENTS: readonly Agent[] = DIALECTS.map(({ name }) => name).sort();
