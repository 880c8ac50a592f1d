import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { bestEffort, messageOf, readTextFile } from "@tof/pipeline";

/** One file's way from `before` to `after`; `undefined` is no file. An install is a list of these first. */
export interface FileChange {
  path: string;
  before: string | undefined;
  after: string | undefined;
  /** `before` and `after` are bytes, as `readBytes` gives them. */
  isBinary?: boolean;
  /** Without it, a file keeps its mode, and a new one is the user's alone. */
  mode?: number;
  /** It is to be committed, so a new file and its folders are for everyone to read, as a checkout would make them. */
  isShared?: boolean;
}

export const readBytes = (path: string): string | undefined =>
  fs.existsSync(path) ? fs.readFileSync(path, "latin1") : undefined;

export const isChange = (change: FileChange): boolean => change.before !== change.after || hasLostExecuteBit(change);

const OWNER_MAY_RUN = 0o100;

/** A script that has lost its mode, as in a copy of the home folder. Windows has no such mode. */
function hasLostExecuteBit({ path, mode = 0 }: FileChange): boolean {
  return process.platform !== "win32" && !!(mode & OWNER_MAY_RUN) && !(fs.statSync(path).mode & OWNER_MAY_RUN);
}

/** The folders above `path` that do not exist yet, outermost first. */
export function missingFolders(path: string): string[] {
  const folder = dirname(path);
  return fs.existsSync(folder) ? [] : [...missingFolders(folder), folder];
}

/** Applies every change or none: after a failure, the files already written are put back. */
export function applyChanges(changes: readonly FileChange[]): void {
  const undo: (() => void)[] = [];
  for (const { path, before, after, isBinary, mode, isShared } of changes.filter(isChange)) {
    const encoding = isBinary ? "latin1" : "utf8";
    const bytesOf = (text: string | undefined) => (text === undefined ? undefined : Buffer.from(text, encoding));
    try {
      if ((isBinary ? readBytes : readTextFile)(path) !== before) throw new Error("it changed while tof was at work");
      const target = followLinks(path);
      const stats = fs.statSync(target, { throwIfNoEntry: false });
      // A rename would replace a read-only file without complaint.
      if (stats && !(stats.mode & 0o200)) throw new Error("it is read-only");
      const folders = missingFolders(target);
      const owner = stats ?? ownerOfNew(folders[0] ?? target);
      for (const folder of folders) {
        fs.mkdirSync(folder, { mode: isShared ? 0o755 : 0o700 });
        undo.push(() => fs.rmdirSync(folder));
        if (owner) bestEffort(() => fs.chownSync(folder, owner.uid, owner.gid));
      }
      write(target, bytesOf(after), mode ?? stats?.mode ?? (isShared ? 0o644 : undefined), owner);
      undo.push(() => write(target, bytesOf(before), stats?.mode, stats));
    } catch (cause) {
      const isRestored = undo.toReversed().map(succeeds).every(Boolean);
      const state = isRestored
        ? "Nothing was changed."
        : "Some earlier changes could not be undone; run the command again.";
      throw new Error(`cannot write ${path}: ${messageOf(cause)}. ${state}`, { cause });
    }
  }
}

/** What root makes in another user's folder, as when it builds an image, must be that user's to read. */
const ownerOfNew = (path: string): fs.Stats | undefined =>
  process.getuid?.() === 0 ? fs.statSync(dirname(path)) : undefined;

const succeeds = (step: () => void): boolean =>
  bestEffort(() => {
    step();
    return true;
  }) ?? false;

/** A settings file is often a link into a dotfiles repository: the link stays, and its target is written. */
function followLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

/** What a tof that was killed left half-written beside the file. */
function removeAbandoned(path: string): void {
  const start = `${basename(path)}.tof-`;
  for (const name of fs.readdirSync(dirname(path)).filter((each) => each.startsWith(start))) {
    const pid = /^(\d+)\.tmp$/.exec(name.slice(start.length))?.[1];
    if (pid && !bestEffort(() => process.kill(Number(pid), 0))) fs.rmSync(join(dirname(path), name));
  }
}

function write(path: string, bytes: Buffer | undefined, mode: number | undefined, owner: fs.Stats | undefined): void {
  bestEffort(() => removeAbandoned(path));
  if (bytes === undefined) {
    fs.rmSync(path, { force: true });
    return;
  }
  const temporary = `${path}.tof-${process.pid}.tmp`;
  try {
    fs.writeFileSync(temporary, bytes, { flag: "wx", mode: 0o600, flush: true });
    if (owner) bestEffort(() => fs.chownSync(temporary, owner.uid, owner.gid));
    fs.chmodSync(temporary, (mode ?? 0o600) & 0o7777);
    fs.renameSync(temporary, path);
  } catch (error) {
    bestEffort(() => fs.rmSync(temporary));
    throw error;
  }
}
