import { classifyCommand } from "@tof/core/internal";

/** Programs that set the scene, and print nothing worth a name. */
const INCIDENTAL =
  /^(?:cd|pushd|popd|pwd|echo|printf|export|set|unset|source|\.|sleep|mkdir|test|\[{1,2}|true|for|done|fi)$/;

const HAS_SUBCOMMANDS =
  /^(?:git|gh|glab|npm|pnpm|yarn|bun|deno|cargo|go|docker|podman|kubectl|helm|terraform|aws|gcloud|az|dotnet|pip|uv|mise|flutter|dart|adb)$/;

export const OTHER_KIND = "(other)";

/** A short name for what printed an output, such as `gh pr`. It holds no path and no argument's value. */
export function kindOf(command: string): string {
  const { programs } = classifyCommand(command);
  const name = programs.find((program) => !INCIDENTAL.test(program)) ?? programs[0];
  if (name === undefined || !/^[\w.+-]{1,40}$/.test(name)) return OTHER_KIND;
  if (!HAS_SUBCOMMANDS.test(name)) return name;
  const words = command.split(/[\s;&|()]+/);
  const next = words[words.indexOf(name) + 1];
  return words.includes(name) && next && /^[a-z][a-z-]{0,19}$/.test(next) ? `${name} ${next}` : name;
}
