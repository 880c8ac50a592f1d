import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { CACHED_TOF, EXAMPLE_PROJECT } from "./locations.ts";

export interface Run {
  status: number | null;
  stdout: string;
  stderr: string;
  bytes: Buffer;
}

interface RunOptions {
  input?: string | Buffer;
  env?: NodeJS.ProcessEnv;
  cwd?: string;
}

/** A temporary home and project, and an environment built from nothing. */
export class Sandbox {
  readonly root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "tof-")));
  readonly home: string;
  readonly project = join(this.root, "project");
  readonly system = join(this.root, "system");
  readonly temp = join(this.root, "tmp");
  readonly env: NodeJS.ProcessEnv;

  constructor(homeName = "home") {
    this.home = join(this.root, homeName);
    const bin = join(this.root, "bin");
    for (const folder of [this.home, this.project, this.temp, bin]) fs.mkdirSync(folder);
    // Node's own folder may hold globally installed programs, an agent or a tof among them.
    for (const name of ["node", "npm", "npx"]) fs.symlinkSync(join(dirname(process.execPath), name), join(bin, name));
    this.env = { HOME: this.home, PATH: `${bin}:/usr/bin:/bin`, LANG: "C.UTF-8", npm_config_update_notifier: "false" };
    // So that tof reads none of this machine's managed settings.
    this.env.TOF_SYSTEM_SETTINGS = this.system;
  }

  /** Relative paths start at the home. */
  path(file: string): string {
    return resolve(this.home, file);
  }

  read(file: string): string {
    return fs.readFileSync(this.path(file), "utf8");
  }

  /** The values in a JSON Lines file; none if it does not exist. */
  readLines(file: string): Record<string, unknown>[] {
    const lines = fs.existsSync(this.path(file)) ? this.read(file).split("\n") : [];
    return lines.filter(Boolean).map((line) => JSON.parse(line));
  }

  metrics(): Record<string, unknown>[] {
    return this.readLines(".local/state/tof/metrics/metrics.jsonl");
  }

  write(file: string, content: string | Buffer | object): string {
    const path = this.path(file);
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(
      path,
      typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
    );
    return path;
  }

  /** Every file below `folder`, with its text. Code caches, which have none, are left out. */
  files(folder = "."): Record<string, string> {
    const base = this.path(folder);
    const found = fs.existsSync(base) ? fs.readdirSync(base, { recursive: true, encoding: "utf8" }) : [];
    const paths = found
      .map((name) => join(base, name))
      .filter((path) => fs.lstatSync(path).isFile() && !path.endsWith(".cjs.cache"));
    return Object.fromEntries(paths.sort().map((path) => [relative(base, path), fs.readFileSync(path, "utf8")]));
  }

  copyExample(): void {
    fs.cpSync(EXAMPLE_PROJECT, this.project, { recursive: true });
  }

  run(program: string, args: string[], { input = "", env, cwd = this.project }: RunOptions = {}): Run {
    const options = { input, cwd, env: { ...this.env, ...env }, maxBuffer: 2 ** 28, timeout: 1_500_000 };
    const { status, stdout, stderr, error } = spawnSync(program, args, options);
    if (error) throw error;
    return { status, stdout: stdout.toString(), stderr: stderr.toString(), bytes: stdout };
  }

  shell(command: string, options?: RunOptions): Run {
    return this.run("/bin/sh", ["-c", command], options);
  }

  /** Runs the built CLI. */
  tof(args: string[], options?: RunOptions): Run {
    return this.run(process.execPath, [...CACHED_TOF, ...args], options);
  }

  remove(): void {
    fs.rmSync(this.root, { recursive: true, force: true });
  }
}
