/** A skill, an agent or a command can declare hooks at the top of its Markdown file. They run while it is in use. */
import { join } from "node:path";
import { bestEffort, readTextFile } from "@tof/adapter-kit/hook";
import { EVENT, type OtherHook } from "./declared.ts";
import { entriesOf } from "./folders.ts";

const FENCE = "---";

function declaresHook(path: string): boolean {
  const text = bestEffort(() => readTextFile(path))?.trimStart() ?? "";
  return text.startsWith(FENCE) && text.slice(0, text.indexOf(`\n${FENCE}`)).includes(EVENT);
}

/** @param folder A `.claude` folder or a plugin's. */
export function frontMatterHooks(folder: string): OtherHook[] {
  const skills = entriesOf(join(folder, "skills")).map((skill) => join(skill, "SKILL.md"));
  const others = ["agents", "commands"].flatMap((kind) => entriesOf(join(folder, kind), true));
  return [...skills, ...others]
    .filter((path) => path.endsWith(".md") && declaresHook(path))
    .map((path) => ({ name: `a hook in the front matter (${path})` }));
}
