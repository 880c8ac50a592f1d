import { findNodeAtLocation, getNodeValue, type Node } from "jsonc-parser";
import type { core, ZodMiniType } from "zod/mini";
import { InvalidFileError, parseJsonFile, readTextFile } from "../json-file.ts";
import { causeOf, type KeyPath, subjectOf } from "./issues.ts";
import { parsePlainConfig } from "./plain.ts";
import { type ConfigFile, configFileSchema, isProfileName } from "./schema.ts";

export interface ReadFile<File> {
  file: File;
  warnings: string[];
}

/** Each costs a pass over the file, for its line number. */
const MAX_WARNINGS = 10;

/** Reads one configuration file. An error or a warning names the file, position, key and cause. */
export function readConfigFile(path: string): ReadFile<ConfigFile> | undefined {
  const text = readTextFile(path);
  if (text === undefined) return undefined;
  const plain = parsePlainConfig(text);
  if (plain) return { file: plain, warnings: [] };

  const source = new ConfigSource(path, text);
  const unknown = source.removeUnknownKeys(configFileSchema());
  // The unknown key may have narrowed the rule, as a misspelt "command" would. What the rule keeps stays kept.
  const doubtedRules = new Set(unknown.flatMap(([group, at]) => (group === "rules" ? [at] : [])));
  const file = source.parse(configFileSchema(), unknown);
  const rules = file.rules?.map((rule, at) => (doubtedRules.has(at) ? { ...rule, omit: [] } : rule));
  const profiles = Object.keys(file.profiles ?? {}).filter((name) => !isProfileName(name));
  const warnings = source.warnings([...unknown, ...profiles.map((name) => ["profiles", name])], ([group]) => {
    if (group === "rules") return "is not a key of a rule, so this rule omits nothing";
    return `is not ${group === "profiles" ? "a profile" : "a setting"}, and is ignored`;
  });
  return { file: rules ? { ...file, rules } : file, warnings };
}

/** A configuration file's value, and where each of its keys stands. */
export class ConfigSource {
  private readonly root: Node | undefined;
  private readonly value: unknown;

  constructor(
    private readonly path: string,
    private readonly text: string,
  ) {
    this.root = parseJsonFile(path, text, "jsonc");
    this.value = this.root ? getNodeValue(this.root) : {};
  }

  /** A newer version may have written them, so they must not stop the rest from applying. */
  removeUnknownKeys(schema: ZodMiniType): KeyPath[] {
    const issues = schema.safeParse(this.value).error?.issues ?? [];
    return issues.flatMap((issue) => {
      if (issue.code !== "unrecognized_keys") return [];
      const holder = issue.path.reduce((node, key) => Reflect.get(node, key), this.value as object);
      for (const key of issue.keys) Reflect.deleteProperty(holder, key);
      return issue.keys.map((key) => [...(issue.path as KeyPath), key]);
    });
  }

  /** @param removed Keys that were unknown. One of them may be why something is missing. */
  parse<File>(schema: ZodMiniType<File>, removed: readonly KeyPath[] = []): File {
    const { data, error } = schema.safeParse(this.value);
    if (!error) return data;
    const issue = error.issues[0] as core.$ZodIssue;
    const stray = removed.find((keys) => keys.slice(0, -1).join() === issue.path.join());
    throw this.errorAt(issue.path as KeyPath, causeOf(issue) + (stray ? `; "${stray.at(-1)}" is not known` : ""));
  }

  warnings(keys: readonly KeyPath[], causeFor: (keys: KeyPath) => string): string[] {
    const listed = keys.slice(0, MAX_WARNINGS).map((path) => this.errorAt(path, causeFor(path)).message);
    const more = keys.length - listed.length;
    return more > 0 ? [...listed, `${this.path}: ${more} more keys are ignored`] : listed;
  }

  private errorAt(keys: KeyPath, cause: string): InvalidFileError {
    const position = { text: this.text, offset: this.offsetOf(keys) };
    return new InvalidFileError(this.path, `${subjectOf(keys, this.value)} ${cause}`, position);
  }

  /** Of the key, or of what should have held it. */
  private offsetOf(keys: KeyPath): number {
    if (!this.root) return 0;
    const node = findNodeAtLocation(this.root, [...keys]);
    if (!node) return this.offsetOf(keys.slice(0, -1));
    return node.parent?.type === "property" ? node.parent.offset : node.offset;
  }
}
