/** The installed hook and the installer, under load and with the ground taken away. */
import { spawn } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { createHost, storeOf } from "@tof/pipeline";
import { ROOT, TOF_BIN } from "@tof/testkit";
import { installTof, sourceWithOnly, uninstallTof } from "@tof/testkit/install";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { ADAPTER, InstalledHook } from "./installed-hook.ts";

const STATE = ".local/state/tof";
const NOISE = "waiting for the database\n".repeat(400);
const SILENT = { status: 0, stdout: "", stderr: "" };
const FAULTS = join(import.meta.dirname, "fault-at.cjs");
const IS_ROOT = process.getuid() === 0;

const handleIn = (answer) => /tof-recover'? (\d{15})/.exec(answer)?.[1];
const originalOf = (box, answer) => storeOf(createHost(box.env)).get(handleIn(answer)).stdout;
const bundleIn = (box) => box.path(`.local/share/tof/lib/hook-${ADAPTER.name}.cjs`);

async function installed() {
  const box = sandbox();
  const hook = InstalledHook.install(box);
  const input = await hook.payload("./wait", NOISE);
  return { box, hook, input, fire: (options) => box.run(hook.path, [], { input, ...options }) };
}

function start(box, program, args, input = "") {
  const child = spawn(program, args, { cwd: box.project, env: box.env });
  child.stdin.end(input);
  return text(child.stdout);
}

it.each([
  ["ample", 32_000_000, 64],
  ["tight", 300_000, 1],
])(
  "with 64 hooks at once, clean running and a quota that is %s, keeps every promise",
  async (_, maxSessionBytes, least) => {
    const { box, hook, fire } = await installed();
    // One run makes the code cache for the rest.
    fire();
    fs.rmSync(box.path(STATE), { recursive: true });
    box.write(".config/tof/config.json", { mode: "safe", recovery: { maxSessionBytes } });
    const outputs = Array.from({ length: 64 }, (_, at) => `run ${at}\n${NOISE}`);
    const payloads = await Promise.all(outputs.map((output) => hook.payload("./wait", output)));
    let isBusy = true;
    const cleaning = (async () => {
      while (isBusy) await start(box, process.execPath, [TOF_BIN, "clean"]);
    })();
    const answers = await Promise.all(payloads.map((payload) => start(box, hook.path, [], payload)));
    isBusy = false;
    await cleaning;

    const replaced = answers.flatMap((answer, at) => (handleIn(answer) ? { answer, output: outputs[at] } : []));
    for (const { answer, output } of replaced) expect(originalOf(box, answer)).toBe(output);
    const metrics = box.metrics();
    expect(metrics).toHaveLength(64);
    // On a loaded machine a hook may miss its deadline, which is a passthrough like any other.
    const late = metrics.filter(({ reason }) => reason === "timeout" || reason === "breaker-open").length;
    expect(replaced.length + late).toBeGreaterThanOrEqual(least);
    const stored = Object.entries(box.files(`${STATE}/recovery`)).filter(([name]) => name.endsWith(".json"));
    expect(stored).toHaveLength(replaced.length);
    expect(stored.reduce((bytes, [, json]) => bytes + json.length, 0)).toBeLessThanOrEqual(maxSessionBytes);
  },
);

it("killed at any step, a hook has replaced nothing without its original, and the next one works", async () => {
  const { box, input, fire } = await installed();
  let step = 0;
  for (let isKilled = true; isKilled; ) {
    fs.rmSync(box.path(STATE), { recursive: true, force: true });
    const { status, stdout } = box.run("node", ["--require", FAULTS, bundleIn(box)], {
      input,
      env: { KILL_AT_STEP: String(++step) },
    });
    isKilled = status === null;
    if (stdout !== "") expect(originalOf(box, stdout)).toBe(NOISE);
    expect(originalOf(box, fire().stdout)).toBe(NOISE);
    expect(box.metrics().at(-1).outcome).toBe("replaced");
    box.tof(["clean", "--all"]);
    expect(box.files(`${STATE}/recovery`)).toEqual({});
  }
  expect(step).toBeGreaterThan(6);
});

it("killed at any step, install leaves settings whole, and can be run again and undone", () => {
  const model = sandbox();
  InstalledHook.install(model);
  const written = JSON.parse(model.read(".local/share/tof/installs.json")).runtimes[ADAPTER.name].settings;
  const { path } = written.find(({ dialect }) => dialect !== "own");
  const settings = path.slice(model.home.length + 1);
  const original = '{\n  "mine": true\n}\n';
  const source = sourceWithOnly(["tof.cjs", "start-hook.cjs", `hook-${ADAPTER.name}.cjs`], model.path("copy"));
  // The other bundles are written as the hook's is, and the closing probe's scratch files lie outside the home.
  const UNCOUNTED_PATHS = `/lib/(?!hook-${ADAPTER.name}\\.)|/tof-doctor-`;
  let step = 0;
  for (let isKilled = true; isKilled; ) {
    const box = sandbox();
    box.write(settings, original);
    const args = ["--require", FAULTS, join(source.bundleDir, "tof.cjs"), "install", "--runtime", ADAPTER.name];
    isKilled = box.run("node", args, { env: { KILL_AT_STEP: String(++step), UNCOUNTED_PATHS } }).status === null;
    expect(JSON.parse(box.read(settings)).mine).toBe(true);
    const mayHaveTriedTheHook = box.read(settings) !== original;
    installTof(box, ADAPTER.name, { source });
    if (mayHaveTriedTheHook) box.tof(["uninstall"]);
    else uninstallTof(box);
    expect(box.files(), `step ${step}`).toEqual({ [settings]: original });
  }
  expect(step).toBeGreaterThan(30);
});

it("works with HOME unset, and when its reader has gone", async () => {
  const { box, hook, input, fire } = await installed();
  expect(originalOf(box, fire({ env: { HOME: undefined } }).stdout)).toBe(NOISE);
  expect(box.shell(`{ '${hook.path}'; echo $? >&2; } | true`, { input }).stderr).toBe("0\n");
});

it("passes through with a damaged code cache at worst once", async () => {
  const { box, fire } = await installed();
  fire();
  const cache = fs.readFileSync(`${bundleIn(box)}.cache`);
  fs.writeFileSync(`${bundleIn(box)}.cache`, cache.subarray(0, cache.length / 2));
  expect(fire()).toMatchObject({ status: 0, stderr: "" });
  expect(originalOf(box, fire().stdout)).toBe(NOISE);
});

/** Runs a line with the home on a small file system of its own. */
function onMount(box, options, line, input) {
  const mount = `cp -a ~ ../saved && mount -t tmpfs -o size=32m tmpfs ~ && cp -a ../saved/. ~ && ${options}`;
  return box.run("unshare", ["--mount", "--map-root-user", "sh", "-c", `${mount}; ${line}`], { input });
}

const canMount = () => onMount(sandbox(), "true", 'grep -q " $HOME tmpfs" /proc/mounts').status === 0;

it.for([
  ["a full disk", "cat /dev/zero > ~/ballast 2>/dev/null", /no space left/],
  ["a read-only home", "mount -o remount,ro ~", /read-only/],
])("with %s, the hook is silent and install says why, without a trace", async ([, options, cause], { skip }) => {
  if (!fs.existsSync("/usr/bin/unshare") || !canMount()) skip();
  const { box, hook, input } = await installed();
  expect(onMount(box, options, `'${hook.path}'`, input)).toMatchObject(SILENT);
  const { status, stderr, stdout } = onMount(
    sandbox(),
    options,
    `node '${TOF_BIN}' install --runtime ${ADAPTER.name}; s=$?; ls -A ~; exit $s`,
  );
  expect([status, stdout.replace("ballast\n", "")]).toEqual([1, ""]);
  expect(stderr).toMatch(/^tof: cannot write [^\n]*Nothing was changed\.\n$/);
  expect(stderr).toMatch(cause);
});

it.runIf(IS_ROOT)("uses no store that belongs to another user", async () => {
  const { box, fire } = await installed();
  box.shell(`mkdir -p -m 700 ~/${STATE}/recovery && chown 12345 ~/${STATE}/recovery`);
  expect(fire()).toMatchObject(SILENT);
  expect(box.files(`${STATE}/recovery`)).toEqual({});
});

it("keeps a hostile session id and .tof.json inside the store, and all content out of the metrics", async () => {
  const { box, hook, fire } = await installed();
  const before = box.files("..");
  const input = await hook.payload("./CANARY --path /CANARY", `CANARY\n${NOISE}`, "../../../../CANARY\0/x");
  const answer = fire({ input, env: { CANARY: "CANARY" } }).stdout;
  box.tof(["recover", handleIn(answer), "--grep", "CANARY"]);
  const added = Object.keys(box.files("..")).filter((name) => !(name in before));
  expect(added.filter((name) => !name.startsWith(`home/${STATE}/`) || name.includes("CANARY"))).toEqual([]);
  for (const config of [
    { recovery: { path: "/CANARY" } },
    { CANARY: 1 },
    '{"__proto__": {"mode": "CANARY"}}',
    "[".repeat(100_000),
  ]) {
    box.write("../project/.tof.json", config);
    expect(fire({ input })).toMatchObject({ status: 0, stderr: "" });
  }
  expect(box.metrics().length).toBeGreaterThanOrEqual(2);
  expect(JSON.stringify(box.files(`${STATE}/metrics`))).not.toContain("CANARY");
});

it("leaves others' files in its folders to clean and uninstall", async () => {
  const { box, fire } = await installed();
  fire();
  const [session] = fs.readdirSync(box.path(`${STATE}/recovery`));
  const theirs = [`${STATE}/recovery/${session}/notes`, `${STATE}/breakers/notes`, ".local/share/tof/lib/notes"];
  for (const path of theirs) box.write(path, "mine");
  box.tof(["clean", "--all"]);
  box.tof(["uninstall"]);
  expect(
    Object.keys(box.files())
      .filter((name) => !name.includes("metrics"))
      .sort(),
  ).toEqual(theirs.sort());
});

it("reads a 500 MB payload to its end, and lets it pass", async () => {
  const { box, hook } = await installed();
  const run = box.shell(`{ head -c 500000000 /dev/zero; echo $? >&2; } | '${hook.path}'`);
  expect(run).toMatchObject({ status: 0, stdout: "", stderr: "0\n" });
});

it("holds no code that could open a network connection", () => {
  const dist = join(ROOT, "packages/cli/dist");
  for (const file of fs.readdirSync(dist).filter((name) => name.endsWith(".cjs"))) {
    const source = fs.readFileSync(join(dist, file), "utf8");
    expect(source.match(/(?:require|import)\("(?:node:)?(?:net|https?2?|tls|dgram|dns)"\)/g), file).toBeNull();
    // lru-cache has a method of that name, which calls only what it is given.
    const calls = source.replace(/\bfetch\(\w+, ?\w+ ?= ?\{\}\) ?\{|fetch\(\) returned undefined/g, "");
    // tree-sitter can fetch its own code in a browser. Here it is handed the bytes.
    if (file !== "mcp.cjs") expect(calls.match(/\bfetch\(|WebSocket/g), file).toBeNull();
  }
});
