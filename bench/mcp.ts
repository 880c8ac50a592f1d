/** `npm run bench:mcp`: what the built server's tools save, in o200k_base tokens, and the time that filtering adds. */
import assert from "node:assert";
import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { type Connection, connect } from "../packages/mcp/test/client.ts";
import { isInstalled, PROJECTS, toolchains } from "../packages/mcp/test/projects.ts";
import { ROOT, Sandbox } from "../packages/testkit/src/index.ts";
import { TYPICAL, UNRECOGNISED } from "./speed/inputs.ts";
import { heading, median, report } from "./table.ts";
import { percentSaved, tokensOf } from "./tokens.ts";

const FILES_PER_LANGUAGE = 60;

const saving = (before: string, after: string): number => percentSaved(tokensOf(before), tokensOf(after));

async function withServer(work: (server: Connection, box: Sandbox) => Promise<void>): Promise<void> {
  const box = new Sandbox();
  const server = await connect(box, toolchains(box));
  try {
    await work(server, box);
  } finally {
    await server.client.close();
    box.remove();
  }
}

async function testRuns(what: string, passing: number, failing: number, atLeast: number): Promise<void> {
  heading(`smart_test, ${what}`);
  for (const [name, project] of Object.entries(PROJECTS)) {
    await withServer(async ({ text }, box) => {
      if (!isInstalled(box, project)) return console.log(`  ${name} is not installed`);
      for (const [file, content] of Object.entries(project.files(passing, failing)))
        box.write(join(box.project, file), content);
      const raw = await text("filtered_shell", { command: project.verbose, filter_level: "passthrough" });
      const answer = await text("smart_test", { command: project.verbose });
      assert.equal(answer.match(/^\d\. \S+:\d+ .*rounds_total/gm)?.length ?? 0, failing, answer);
      assert.equal(answer.match(/Expected: 3\n +Received: 2/g)?.length ?? 0, failing, answer);
      report(name, saving(raw, answer), "%", { atLeast });
    });
  }
}

async function shellOutput({ text }: Connection, box: Sandbox): Promise<void> {
  const printed = (output: string, level: string): Promise<string> => {
    box.write(join(box.project, "job.sh"), `cat '${box.write("output", output)}'`);
    return text("filtered_shell", { command: "sh job.sh", filter_level: level });
  };
  heading("filtered_shell");
  const retries = ["db", "cache", "queue"].map((name) =>
    `WARN  [pool] ${name} is not ready; retrying in 500 ms\n`.repeat(60),
  );
  const log = `INFO  starting\n${retries.join("INFO  connected\n")}ERROR [pool] gave up on the queue\n`;
  const shortened = await printed(log, "normal");
  assert.match(shortened, /ERROR \[pool\] gave up/);
  report("repeated log lines", saving(log, shortened), "%", { atLeast: 89 });

  const unknown = UNRECOGNISED.make(100 * 1024);
  const cut = saving(await printed(unknown, "normal"), await printed(unknown, "aggressive"));
  report("aggressive below normal, unrecognised output", cut, "%", { atLeast: 50 });

  for (const [name, shape] of Object.entries(TYPICAL)) {
    const stdout = shape.make(100 * 1024);
    const times = { normal: [] as number[], passthrough: [] as number[] };
    for (let round = 0; round < 15; round++) {
      for (const level of ["normal", "passthrough"] as const) {
        const started = performance.now();
        await printed(stdout, level);
        times[level].push(performance.now() - started);
      }
    }
    report(`time added to 100 KiB of ${name}`, median(times.normal) - median(times.passthrough), "ms", { atMost: 50 });
  }
}

/** Real code that the project's dependencies and the machine's compilers bring along. */
function sourceFolders(box: Sandbox): Record<string, [folder: string, ending: string]> {
  const ask = (command: string): string => box.shell(command, { env: toolchains(box) }).stdout.trim();
  const inModules = (name: string): string => realpathSync(join(ROOT, "node_modules", name));
  return {
    "TypeScript (zod)": [join(inModules("zod"), "src", "v4", "core"), ".ts"],
    "JavaScript (commander)": [join(inModules("commander"), "lib"), ".js"],
    "Python (asyncio)": [ask("python3 -c 'import asyncio; print(asyncio.__path__[0])'"), ".py"],
    "Rust (std::sync)": [ask('realpath "$(rustc --print sysroot)/lib/rustlib/src/rust/library/std/src/sync"'), ".rs"],
    "Go (net/http)": [ask('realpath "$(go env GOROOT)/src/net/http"'), ".go"],
  };
}

async function signatures({ text }: Connection, box: Sandbox): Promise<void> {
  heading("filtered_read, signatures (the aim is 90%)");
  for (const [language, [folder, ending]] of Object.entries(sourceFolders(box))) {
    const names = folder ? readdirSync(folder).filter((name) => name.endsWith(ending) && !/test/.test(name)) : [];
    const paths = names.slice(0, FILES_PER_LANGUAGE).map((name) => join(folder, name));
    let [before, after] = [0, 0];
    for (const path of paths) {
      before += tokensOf(readFileSync(path, "utf8"));
      after += tokensOf(await text("filtered_read", { path, mode: "signatures" }));
    }
    if (paths.length === 0) console.log(`  ${language}: its source is not installed`);
    else report(`${language}, ${paths.length} files`, percentSaved(before, after), "%");
  }
}

await testRuns("47 passing tests, verbose", 47, 0, 92);
await testRuns("300 tests and 3 failures, verbose", 300, 3, 91);
await withServer(shellOutput);
await withServer(signatures);
await withServer(async ({ client }) => {
  heading("tools/list");
  report("all eight tools", tokensOf(JSON.stringify(await client.listTools())), "tok", { atMost: 1500 });
});
