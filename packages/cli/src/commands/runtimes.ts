import type { Command } from "commander";

export function addRuntimes(_program: Command): void {}
