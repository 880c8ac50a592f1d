import type { Command } from "commander";

export function addDiscover(_program: Command): void {}
