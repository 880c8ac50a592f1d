import { LEVELS } from "@tof/core/internal";
import { InvalidArgumentError, Option } from "commander";
import { closest, distance } from "fastest-levenshtein";

/** Accepts one of `names`, and suggests the nearest for a mistyped one. */
export function oneOf(names: readonly string[], advice = ""): (value: string) => string {
  return (value) => {
    if (names.includes(value)) return value;
    const nearest = closest(value, names);
    const isNear = distance(value, nearest) <= 2 || value.startsWith(nearest);
    throw new InvalidArgumentError(
      `${isNear ? `Did you mean ${nearest}? ` : ""}Choose from: ${names.join(", ")}.${advice}`,
    );
  };
}

export const choice = (flags: string, description: string, names: readonly string[]): Option =>
  new Option(flags, description).choices(names).argParser(oneOf(names));

export const levelOption = (): Option => choice("--level <level>", "what may be dropped", LEVELS);

export const jsonOption = (): Option => new Option("--json", "print the report as JSON");

export const commandOption = (): Option =>
  new Option("--command <text>", "the command that printed the output; a hint, never run");

export const exitCodeOption = (): Option =>
  new Option("--exit-code <n>", "its exit code; unknown if left out").argParser((value) => {
    if (!/^-?\d{1,10}$/.test(value)) throw new InvalidArgumentError("It must be a whole number.");
    return Number(value);
  });

export const wholeNumber =
  (least: number) =>
  (value: string): number => {
    if (/^\d{1,9}$/.test(value) && Number(value) >= least) return Number(value);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };
