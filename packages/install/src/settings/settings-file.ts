import { type Appended, type Assigned, bearsMarker, type Json, type SettingsEntry } from "@tof/adapter-kit";
import { InvalidFileError, type JsonDialect, parseJsonFile, readTextFile } from "@tof/pipeline";
import { getNodeValue, type Node, parseTree } from "jsonc-parser";
import type { FileChange } from "../changes.ts";
import { type JsonFootprint, nameIsTaken, type RecordedAssignment } from "./footprint.ts";
import { endOf, innerOf, insertMember, lastLineOf, nodeAt, removeMember, replaceValue, splice } from "./json-text.ts";

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Whether two entries stand for the same thing in a file. An array holds at most one element that is marked. */
export function isSameEntry(a: SettingsEntry, b: SettingsEntry): boolean {
  if (!same(a.path, b.path)) return false;
  if ("set" in a || "set" in b) return "set" in a && "set" in b;
  return (!!a.marker && !!b.marker) || same(a.append, b.append);
}

/** The strings in or below a node that bear the marker. */
function markedIn(node: Node | undefined, marker: string): Node[] {
  if (typeof node?.value === "string") return bearsMarker(node.value, marker) ? [node] : [];
  return node?.children?.flatMap((child) => markedIn(child, marker)) ?? [];
}

/** The innermost element that holds a marked string: the user may have put hooks of their own beside it. */
function elementAround(node: Node, array: Node): Node {
  const { parent } = node;
  const hasSiblings = parent?.type === "array" && parent.children?.length !== 1;
  return !parent || parent === array || hasSiblings ? node : elementAround(parent, array);
}

/** A user's settings file, edited in memory, with a footprint that lets every edit be undone to the byte. */
export class SettingsFile {
  readonly footprint: JsonFootprint;
  readonly original: string | undefined;
  private text: string;

  /** Throws `InvalidFileError`, for a file that cannot be read or parsed. */
  constructor(path: string, dialect: JsonDialect, earlier?: JsonFootprint) {
    this.original = readTextFile(path);
    this.text = this.original ?? "";
    const origin = parseJsonFile(path, this.text, dialect)
      ? "object"
      : this.original === undefined
        ? "absent"
        : "blank";
    const fresh: JsonFootprint = { path, dialect, origin, entries: [], created: [], filled: [] };
    this.footprint = earlier && origin === "object" ? structuredClone(earlier) : fresh;
  }

  /** The text to write; `undefined` if the file should not exist. */
  get result(): string | undefined {
    return this.text === "" && this.footprint.origin === "absent" ? undefined : this.text;
  }

  get change(): FileChange {
    return { path: this.footprint.path, before: this.original, after: this.result };
  }

  /** Whether the entry is in the file: as it was written, or still with its marker. */
  holds(entry: SettingsEntry): boolean {
    const node = this.nodeAt(entry.path);
    if (!("set" in entry)) return this.findElement(node, entry) !== undefined;
    return !!node && (entry.marker ? markedIn(node, entry.marker).length > 0 : same(getNodeValue(node), entry.set));
  }

  add(entry: SettingsEntry): void {
    if (!this.nodeAt([])) this.text += lastLineOf(this.text).includes("//") ? "\n{}" : "{}\n";
    if ("set" in entry) this.assign(entry);
    else this.append(entry);
  }

  /** Takes out the recorded entries that `goes` picks, and whatever was made only to hold them. */
  remove(goes: (entry: SettingsEntry) => boolean): void {
    const leaving = this.footprint.entries.filter(goes);
    if (leaving.length === 0) return;
    for (const entry of leaving.toReversed()) {
      if ("set" in entry) this.unassign(entry);
      else this.unappend(entry);
    }
    this.footprint.entries = this.footprint.entries.filter((entry) => !leaving.includes(entry));
    this.prune();
  }

  private nodeAt(path: readonly string[]): Node | undefined {
    return nodeAt(parseJsonFile(this.footprint.path, this.text, this.footprint.dialect), path);
  }

  private recorded(entry: SettingsEntry): SettingsEntry | undefined {
    return this.footprint.entries.find((other) => isSameEntry(other, entry));
  }

  private append({ path, append, marker }: Appended): void {
    const entry = { path, append, marker };
    const array = this.container(path, "array");
    const recorded = this.recorded(entry);
    const isThere = this.findElement(array, entry) !== undefined;
    if (!isThere) this.insert(path, array, undefined, append);
    else if (marker) this.renew({ path, append, marker }, recorded);
    // An element that was there already, and has no mark of ours, is the user's own.
    if (recorded) Object.assign(recorded, entry);
    else if (!isThere || marker) this.footprint.entries.push(entry);
  }

  /** Leaves one element with the marker, and that up to date. Of one that the user has edited, only the command changes. */
  private renew({ path, append, marker }: Required<Appended>, recorded: SettingsEntry | undefined): void {
    const array = this.nodeAt(path) as Node;
    const [first, second] = markedIn(array, marker) as [Node, Node?];
    if (second) {
      this.text = removeMember(this.text, elementAround(second, array));
      this.renew({ path, append, marker }, recorded);
      return;
    }
    const element = elementAround(first, array);
    const isAsWritten = !!recorded && "append" in recorded && same(getNodeValue(element), recorded.append);
    const [wanted] = markedIn(parseTree(JSON.stringify(append)), marker);
    if (isAsWritten && !same(recorded.append, append)) this.text = replaceValue(this.text, element, append);
    else if (wanted && wanted.value !== first.value) this.text = replaceValue(this.text, first, wanted.value);
  }

  private assign({ path, set, marker }: Assigned): void {
    const entry = { path, set, marker };
    let previous: string | undefined;
    if (!marker || !this.nodeAt(path)) previous = this.put(path, set);
    else if (!this.holds(entry)) throw nameIsTaken(this.footprint.path, path);
    else for (const [key, value] of Object.entries(set as Record<string, Json>)) this.put([...path, key], value);
    const recorded = this.recorded(entry);
    if (recorded) Object.assign(recorded, entry);
    else this.footprint.entries.push({ ...entry, previous });
  }

  /** Returns the source text of the value that was there. */
  private put(path: string[], value: Json): string | undefined {
    const parent = this.container(path.slice(0, -1), "object");
    const node = this.nodeAt(path);
    const previous = node && this.text.slice(node.offset, endOf(node));
    if (!node) this.insert(path.slice(0, -1), parent, path.at(-1), value);
    else if (!same(getNodeValue(node), value))
      this.text = splice(this.text, node.offset, endOf(node), JSON.stringify(value));
    return previous;
  }

  private container(path: string[], type: "object" | "array"): Node {
    if (!this.nodeAt(path)) {
      const parentPath = path.slice(0, -1);
      this.insert(parentPath, this.container(parentPath, "object"), path.at(-1), type === "array" ? [] : {});
      this.footprint.created.push(path);
    }
    const node = this.nodeAt(path) as Node;
    if (node.type === type) return node;
    const before = this.original ?? "";
    const { offset } = nodeAt(parseJsonFile(this.footprint.path, before, this.footprint.dialect), path) ?? node;
    throw new InvalidFileError(this.footprint.path, `"${path.join(".")}" must be an ${type}`, { text: before, offset });
  }

  private insert(path: string[], container: Node, key: string | undefined, value: Json): void {
    const inner = innerOf(this.text, container);
    const isKnown = this.footprint.filled.some((filled) => same(filled.path, path));
    if (inner.trim() === "" && !isKnown) this.footprint.filled.push({ path, inner });
    this.text = insertMember(this.text, container, key, value);
  }

  private findElement(array: Node | undefined, { append, marker }: Appended): Node | undefined {
    if (array?.type !== "array") return undefined;
    if (!marker) return array.children?.findLast((element) => same(getNodeValue(element), append));
    const [first] = markedIn(array, marker);
    return first && elementAround(first, array);
  }

  private unappend(entry: Appended): void {
    const element = this.findElement(this.nodeAt(entry.path), entry);
    if (!element) return;
    this.text = removeMember(this.text, element);
    if (entry.marker) this.unappend(entry);
  }

  /** A value that the user has changed since is theirs now, unless it still bears tof's marker. */
  private unassign(entry: RecordedAssignment): void {
    const { path, previous } = entry;
    const node = this.nodeAt(path);
    if (!node || !this.holds(entry)) return;
    this.text =
      previous === undefined ? removeMember(this.text, node) : splice(this.text, node.offset, endOf(node), previous);
  }

  private prune(): void {
    const { footprint } = this;
    const emptyAt = (path: readonly string[]): Node | undefined => {
      const node = this.nodeAt(path);
      return node?.children && innerOf(this.text, node).trim() === "" ? node : undefined;
    };
    for (const path of footprint.created.toReversed()) {
      const node = emptyAt(path);
      if (node) this.text = removeMember(this.text, node);
    }
    for (const { path, inner } of footprint.filled) {
      const node = emptyAt(path);
      if (node) this.text = splice(this.text, node.offset + 1, endOf(node) - 1, inner);
    }
    footprint.created = footprint.created.filter((path) => this.nodeAt(path));
    footprint.filled = footprint.filled.filter(({ path }) => this.nodeAt(path));
    if (footprint.origin !== "object" && emptyAt([])) this.text = this.text.replace(/\n\{\}$|\{\}\r?\n?$/, "");
  }
}
