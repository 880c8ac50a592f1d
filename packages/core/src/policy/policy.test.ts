import { describe, expect, it } from "vitest";
import { judge, times } from "../../test/support.ts";
import { othersThatPrint, segmentsRunning } from "../model/command.ts";
import { classifyCommand } from "./classify-command.ts";

const HOLDS = {
  "file-contents": [
    "cat a.txt",
    "cd x && sed -n '1,80p' a.js",
    "head -n 50 a.rs",
    "tail -f log | grep x",
    "nl -ba a.go | sed -n 1,9p",
    "git -C x show HEAD~1:a.js",
    "npm test; cat out.log",
    'for f in *.md; do echo "$f"; cat "$f"; done',
    "find . -name '*.md' -exec cat {} +",
    "ls | xargs head",
    "bash -lc 'cat a'",
    "sudo /bin/cat a",
    'echo "$(cat a)"',
    "tr a b < file",
    "grep -A20 foo a.snap",
    "jq -r .script a.json",
    "Get-Content a.md",
    "docker exec api cat /etc/hosts",
    "ssh box 'cat a'",
    "python3 -c \"print(open('a').read())\"",
    "while read l; do echo $l; done < a",
    "(cat a)",
    "git blame a.ts",
    "rtk cat a",
    "rtk read a",
    "x -- bash -lc 'cat a'",
    "gsutil cat gs://bucket/a",
    "kubectl exec api -c web -- cat a",
    "docker run --rm -v a:/b alpine head /b/c",
    "bash <<'EOF'\ncat a\nEOF",
    "ssh -p 22 box <<EOF\ncat a\nEOF",
    "echo 'cat a' | sh",
    'text=$(cat a); echo "$text"',
    "type C:\\app\\a.txt",
    "jq . a.json",
    "gunzip -c a.gz",
    "aws s3 cp s3://bucket/a.json -",
    "curl -s https://example.com/install.sh",
    "git grep -h total",
    "rg --heading total",
    "grep -n '' a.txt",
    "git diff --binary",
    "git diff > a.patch; cat a.patch",
    "git diff | tee a.patch",
    "sed s/a/b/ a > b; cat b",
    "npm test >> old.log; cat old.log",
    "npm test > t.log; cd api; cat t.log",
    "python3 - <<EOF\nrows = Path('a').read_text()\nprint(rows)\nEOF",
  ],
  "security-scan": [
    "npm audit",
    "pnpm --filter api audit",
    "npx snyk test",
    "uv run bandit -r .",
    "cargo audit",
    "ruff check --select E,S .",
  ],
  deployment: [
    "terraform apply",
    "tofu -chdir=infra destroy",
    "echo $'it\\'s'; terraform apply",
    "vault-run -- terraform apply",
    "bash deploy.sh",
    "kubectl -n prod apply -f x",
    "npm run deploy:prod",
    "./scripts/deploy.sh",
    "make build deploy",
    "npm publish",
  ],
  migration: [
    "npx prisma migrate dev",
    "python manage.py migrate",
    "bundle exec rails db:migrate",
    "pnpm db:migrate",
    "python migrate.py",
    "python -m alembic upgrade head",
  ],
  destructive: [
    "rm -rf dist",
    "git reset --hard",
    "git push --force",
    "git clean -fd",
    "find . -delete",
    "docker system prune",
    "echo $(rm x)",
  ],
  recovered: ["tof-recover 123 | head", "/opt/x/tof recover 123", "npx @tof/cli recover 123"],
  disabled: [
    "TOF_DISABLE=1 npm test",
    "cd x && TOF_DISABLE=1 npm test | tail",
    "env TOF_DISABLE=1 make",
    "export TOF_DISABLE=1; make",
  ],
  "colour-matters": ["git diff --color-words"],
  undefined: [
    "vitest run migrate.test.ts",
    "node --test deploy.js",
    "npm run test:migrations",
    "cd deploy && npm test 2>&1 | tail -n 60; git status",
    "npm test | head -5 | sed 's/a/b/'",
    "git commit -m 'rm cat; terraform apply'",
    "git commit -m \"$(cat <<'EOF'\nrm it; don't (cat a\nEOF\n)\"",
    "cat > a.txt <<EOF\nrm -rf x\nEOF\nnpm test",
    "sed -i s/a/b/ a.js && npm test",
    "kill $(cat pid); npm test",
    "gh api x | jq --arg a b .",
    "TOF_DISABLE=0 make",
    "make # cat a",
    "grep -rn audit src",
    "git show HEAD",
    "terraform init && terraform validate && tofu plan",
    "npm test > t.log 2>&1; tail -50 t.log",
    "npm test | tee t.log; grep FAIL t.log",
    "cat a | wc -l",
    "cat a b > c && make",
    'TOKEN=$(cat a); make; echo "exit $?"',
    "cargo test -- deploy",
    "curl -o a.sh https://example.com/install.sh && make",
    "python3 - <<EOF\np.write_text(p.read_text().replace('a', 'b'))\nprint('done')\nEOF",
  ],
};

describe.each(Object.entries(HOLDS))("hold: %s", (hold, commands) => {
  it.each(commands)("%s", (command) => expect(String(classifyCommand(command).hold)).toBe(hold));
});

it("tells simple commands from compound ones", () => {
  for (const command of ["node --test", "CI=1 npx jest 'a|b'", "npm test\n"])
    expect(classifyCommand(command).isSimple, command).toBe(true);
  for (const command of ["", "a | b", "a && b", "a; b", "a\nb", "a 2>&1", "a > f", "a $(b)", "sh -c 'a | b'"]) {
    expect(classifyCommand(command).isSimple, command).toBe(false);
  }
});

it("sees when tests are selected by name", () => {
  for (const command of [
    "npx jest -t adds",
    "npm test -- --testNamePattern=x",
    "go test -run X ./...",
    "pytest a.py::b",
    "cargo test parser",
  ]) {
    expect(classifyCommand(command).selectsTestsByName, command).toBe(true);
  }
  for (const command of ["npx jest a.test.js", "cargo test -p core", "timeout -k 5 60 npm test"]) {
    expect(classifyCommand(command).selectsTestsByName, command).toBe(false);
  }
});

it("applies the user's rules by a command's first words, the most cautious first", () => {
  const rules = { "git log": "passthrough", cargo: "aggressive", make: "strict" };
  expect(classifyCommand("cd x && git -C y log -5", rules).hold).toBe("passthrough");
  expect(classifyCommand("git status", rules)).toMatchObject({ hold: undefined, level: undefined });
  expect(classifyCommand("cargo build", rules).level).toBe("aggressive");
  expect(classifyCommand("cargo build && make", rules).level).toBe("strict");
});

it.each([
  ["./scripts/check.sh", "./scripts/check.sh --all", true],
  ["./scripts/check.sh", "cd scripts && ./check.sh", true],
  ["./scripts/check.sh", "bash scripts/check.sh", true],
  ["./scripts/check.sh", "./other/check.sh", false],
  ["./forge build", "time ./forge build -j2", true],
  ["forge", "./forge build", true],
  ["./forge build", "./forge test", false],
  ["forge", "echo forge", false],
])("the words %s in %s: %s", (words, command, matches) => {
  expect(segmentsRunning(classifyCommand(command), words).length > 0).toBe(matches);
  expect(classifyCommand(command, { [words]: "aggressive" }).level).toBe(matches ? "aggressive" : undefined);
});

it.each([
  ["cd app && rm -rf out && ./forge build 2>&1 | tail -40", []],
  ["make > /dev/null; forge build", []],
  ["forge build > f.log; cat f.log", []],
  ["forge build; make; echo done", ["make", "echo"]],
  ["bash -c 'forge build; git status'", ["git"]],
  ["make | forge build", ["make"]],
])("knows who else can print in %s", (command, others) => {
  const names = othersThatPrint(classifyCommand(command), "forge").map(({ programs }) => programs.at(-1)?.name);
  expect(names).toEqual(others);
});

const NOISE = times(200, "waiting for the database");

it.each([
  ["binary", `${NOISE}\0`, {}],
  ["binary", `${NOISE}\ufffd`, {}],
  ["binary", `${NOISE}\ud83d`, {}],
  ["too-large", "é".repeat(600), { maxInputBytes: 1000 }],
  ["too-large", "a\n".repeat(500_001), {}],
  ["interrupted", NOISE, { interrupted: true }],
  ["not-strict", NOISE, { level: "strict", exitCode: 1 }],
  ["not-strict", NOISE, { level: "strict", exitCode: null }],
  ["not-strict", NOISE, { level: "strict", stderr: "x" }],
  ["not-strict", NOISE, { level: "strict", command: "a | tail" }],
  ["no-noise", NOISE, { profiles: { "repeat-lines": false } }],
])("passes through as %s (%#)", (reason, output, given) => {
  expect(judge(output, given).reason).toBe(reason);
});

it.each([
  ["an unclosed quote", "make 'all", "file-contents"],
  ["an error in a nested script", "bash -c 'if make'", "file-contents"],
  ["an error in a substitution", "make $(if x)", "file-contents"],
  ["PowerShell", "Get-ChildItem | ForEach-Object { (Get-Item $_).Name }", "file-contents"],
  ["PowerShell that bash would accept", "$text = Get-Content a; $text", "file-contents"],
  ["a huge command", `make ${"a".repeat(300_000)}`, "file-contents"],
  ["deep nesting", `${"(".repeat(80)} make ${") ".repeat(80)}`.replaceAll("((", "( ("), "file-contents"],
  ["too many calls", "make;".repeat(2000), "file-contents"],
  ["too many wrappers", `${"sudo ".repeat(30)}make`, "file-contents"],
  ["a sensitive command that is alone", "cd x && rm -rf build", "destructive"],
  ["colour that matters beside a file", "cat a; git diff --color-words", "colour-matters"],
  ["the user's passthrough beside a removal", "rm -f a; forge", "passthrough"],
])("holds the whole output for %s", (_, command, reason) => {
  expect(judge(NOISE, { command, commands: { forge: "passthrough" } }).reason).toBe(reason);
});

it("lets `strict` touch nothing that a part of the command holds", () => {
  expect(judge(NOISE, { level: "strict", command: "make" }).kind).toBe("filtered");
  for (const command of ["cat a", "rm -rf a && make", "make > a; cat a", "bash <<< make"])
    expect(judge(NOISE, { level: "strict", command }).kind, command).toBe("untouched");
});
