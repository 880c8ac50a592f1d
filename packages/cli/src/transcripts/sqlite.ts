import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { hasCode, messageOf } from "@tof/pipeline";
import { linesOf } from "../input/lines.ts";

type Batches = AsyncIterable<(string | undefined)[]>;

/** As much of `node:sqlite` as is used. Node 20's types lack it. */
interface NodeSqlite {
  DatabaseSync: new (
    path: string | URL,
    options: { readOnly: true },
  ) => { prepare(query: string): { iterate(): Iterable<Record<string, unknown>> }; close(): void };
}

const OTHER_SCHEMA = /no such (?:table|column)/;

/** Without a journal nobody has the database open. Read as immutable, it gets no new files beside it. */
const addressOf = (path: string): string =>
  `${pathToFileURL(path).href}?${existsSync(`${path}-wal`) ? "mode=ro" : "immutable=1"}`;

/**
 * The first column of a query's rows, or nothing if the database has another schema. It needs no native module:
 * Node has SQLite built in from 22.15 on, and before that the `sqlite3` program serves.
 */
export async function* queryRows(path: string, query: string): Batches {
  try {
    const sqlite = builtInSqlite();
    yield* sqlite ? throughNode(sqlite, path, query) : throughProgram(path, query);
  } catch (error) {
    if (!OTHER_SCHEMA.test(messageOf(error))) throw error;
  }
}

function builtInSqlite(): NodeSqlite | undefined {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 24 && !(major === 22 && minor >= 15)) return undefined;
  // Its warning that it is experimental would break into the progress bar.
  process.removeAllListeners("warning");
  return process.getBuiltinModule("node:sqlite") as NodeSqlite | undefined;
}

async function* throughNode({ DatabaseSync }: NodeSqlite, path: string, query: string): Batches {
  const database = new DatabaseSync(new URL(addressOf(path)), { readOnly: true });
  try {
    const statement = database.prepare(query);
    for (const row of statement.iterate()) yield [String(Object.values(row)[0])];
  } finally {
    database.close();
  }
}

async function* throughProgram(path: string, query: string): Batches {
  // An empty start-up file, since the user's own may choose another format.
  const options = ["-init", "/dev/null", "-readonly", "-batch", "-list", "-noheader"];
  const child = spawn("sqlite3", [...options, addressOf(path), query], { stdio: ["ignore", "pipe", "pipe"] });
  try {
    await once(child, "spawn");
  } catch (error) {
    throw hasCode(error, "ENOENT") ? new Error("a database needs Node 22.15 or later, or sqlite3 on PATH") : error;
  }
  const ended = Promise.all([text(child.stderr), once(child, "close")]);
  try {
    yield* linesOf(child.stdout);
    const [errors, [status]] = await ended;
    if (status !== 0) throw new Error(errors.trim().split("\n")[0] || `sqlite3 ended with ${status}`);
  } finally {
    child.kill();
  }
}
