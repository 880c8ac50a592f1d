import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT, type Sandbox } from "@tof/testkit";

/** What npm needs to reach its registry from this machine. */
const NETWORK = Object.fromEntries(
  Object.entries(process.env).filter(([name]) =>
    /^(?:NODE_EXTRA_CA_CERTS|SSL_CERT_\w+|(?:https?|no)_proxy|npm_config_registry)$/i.test(name),
  ),
);

/** Gives the program's output, and throws with it if the program fails. */
export function succeed(
  box: Sandbox,
  program: string,
  args: string[],
  options: Parameters<Sandbox["run"]>[2] = {},
): string {
  const { status, stdout, stderr } = box.run(program, args, { env: NETWORK, ...options });
  if (status !== 0)
    throw new Error(`${program} ${args.join(" ")} ended with ${status}:\n${stdout.slice(-8000)}${stderr.slice(-8000)}`);
  return stdout;
}

/** A new repository with this one's files as they are now, committed or not. */
export function copyOfCheckout(box: Sandbox): string {
  const checkout = join(box.root, "checkout");
  const files = succeed(
    box,
    "git",
    ["-c", "safe.directory=*", "ls-files", "-z", "--cached", "--others", "--exclude-standard"],
    { cwd: ROOT },
  );
  for (const file of files.split("\0").filter((name) => name && existsSync(join(ROOT, name))))
    cpSync(join(ROOT, file), join(checkout, file));
  const commit = "git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test";
  succeed(box, "sh", ["-c", commit], { cwd: checkout });
  return checkout;
}
