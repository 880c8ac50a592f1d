import type { Command } from "commander";

export function addAcp(_program: Command): void {}
