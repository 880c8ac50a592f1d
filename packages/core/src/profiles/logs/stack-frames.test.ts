import { expect, it } from "vitest";
import { shown, times } from "../../../test/support.ts";
import { stackFrames } from "./stack-frames.ts";

const read = (text, command = "./run") => shown(text, { command, exitCode: 1, only: [stackFrames] });

const go = (pkg, folder) => (n) => `${pkg}.step${n}(0x1)\n\t${folder}/step${n}.go:${n} +0x1d`;
const python = (folder) => (n) => `  File "${folder}/step${n}.py", line ${n}, in step\n    step()`;
const node = (folder) => (n) => `    at step${n} (${folder}/step${n}.js:${n}:1)`;
const java = (name) => (n) => `\tat ${name}.step${n}(${name.split(".").at(-1)}.java:${n})`;
const rust = (folder) => (n) => `   ${n}: core::step${n}\n             at ${folder}/step${n}.rs:${n}:5`;
const ruby = (folder) => (n) => `\tfrom ${folder}/step${n}.rb:${n}:in 'step'`;
const dotnet = (file) => (n) => `   at Microsoft.Shop.Cart.Step${n}(Int32 count)${file}`;
const php = (folder) => (n) => `#${n} ${folder}/Step${n}.php(${n}): Step->run()`;

const SITE = "/work/shop/.tox/py/lib/python3.12/site-packages";

it.each([
  ["Go", go("runtime", "/usr/local/go/src/runtime"), go("shop/src/runtime", "/shop/src/runtime")],
  ["Go modules", go("a.org/b", "/go/pkg/mod/a.org/b@v1.0.0"), go("shop/pkg/mod/x", "/shop/pkg/mod/x")],
  ["Python", python("/usr/lib/python3.12"), python("/shop/lib/python3_compat")],
  ["installed Python", python(`${SITE}/requests`), python(`${SITE}/shop`)],
  ["Node", node("/shop/node_modules/express"), node("/shop/src/fake_node_modules")],
  ["installed Node", node("/shop/node_modules/@babel/core"), node("/shop/node_modules/@shop/core")],
  ["Spring", java("org.springframework.web.Servlet"), java("org.springframework.samples.Clinic")],
  ["a framework's tests", java("org.hibernate.Session"), java("org.hibernate.SessionTest")],
  ["Rust", rust("/rustc/abc/library/core/src"), rust("./crates/core/src")],
  ["Ruby", ruby("/var/lib/gems/3.1.0/gems/rack-3.0.1/lib"), ruby("/shop/gems/billing/lib")],
  [".NET", dotnet(""), dotnet(" in /shop/Cart.cs:line 4")],
  ["PHP", php("/shop/vendor/slim/slim/src"), php("/shop/app/vendor")],
])("drops a library's frames and keeps the project's own that look like them: %s", (_, library, own) => {
  const trace = (frame) => `goroutine 1 [running]:\n${times(30, frame)}`;
  expect(read(trace(library))).toContain("library frames");
  expect(read(trace(own))).toBe(trace(own));
});

it("keeps the frames of an installed module that the command runs", () => {
  const trace = times(30, python("/usr/lib/python3/dist-packages/ledger"));
  expect(read(trace, "python -m ledger")).toBe(trace);
  expect(read(trace, "python report.py")).toContain("library frames");
});

it("keeps what a thread waits in, down to the project's own frame", () => {
  const frame = (file) => `  File "${file}", line 7 in run\n`;
  const waits = ["threading", "queue"].map((name) => frame(`/usr/lib/python3.12/${name}.py`)).join("");
  const callers = times(20, (n) => frame(`/usr/lib/python3.12/asyncio/step${n}.py`).trimEnd());
  const head = `Thread 0x7f (most recent call first):\n${waits}${frame("/shop/hang.py")}`;
  expect(read(head + callers).split("[tof: ")[0]).toBe(head);
});
