import type { Program, SensitiveKind } from "../model/command.ts";

/** Matched against the start of "program operand operand…", up to a word's end. */
const phrases = (...alternatives: string[]): RegExp => new RegExp(`^(?:${alternatives.join("|")})(?: |$)`);

const SCANNERS = phrases(
  "trivy|grype|snyk|semgrep|bandit|gosec|govulncheck|gitleaks|trufflehog|osv-scanner|checkov|tfsec|brakeman|codeql",
  "pip[-_]audit|safety|nmap|nuclei|zizmor|detect-secrets|audit-ci|retire|bundler?-audit|dependency-check(?:\\.sh)?",
);
const DEPENDENCY_AUDITS = phrases(
  "(?:npm|pnpm|yarn|yarn npm|bun|cargo|composer|bundle|uv|deno) audit",
  "cargo deny",
  "docker scout",
);
const PROVISIONERS = phrases("terraform|tofu|terragrunt|pulumi|ansible|ansible-playbook|vercel|kamal|argocd");
const CLUSTER_CHANGES = phrases(
  "kubectl (?:apply|create|replace|patch|rollout|scale|set|drain)",
  "helm (?:install|upgrade|rollback)",
);
const CLOUD_DEPLOYS = phrases(
  "(?:cdk|sam|sls|serverless|fly|flyctl|netlify|firebase|wrangler|eb|railway|azd) (?:\\S+ )?(?:deploy|publish|up)",
  "(?:aws|gcloud|az|docker) (?:\\S+ ){1,2}(?:deploy|deployment|(?:create|update)-stack)",
);
const PUBLISHING = phrases("(?:npm|pnpm|yarn|bun|cargo|poetry|uv|changeset) publish", "twine upload", "gem push");
const MIGRATORS = phrases("alembic|flyway|liquibase|goose|dbmate|sqitch|migrate|db-migrate|node-pg-migrate");
const FRAMEWORK_MIGRATIONS = phrases(
  "(?:prisma|supabase|flask) db",
  "drizzle-kit push",
  "(?:diesel|typeorm|supabase) migration\\S*",
  "dotnet ef database",
  "(?:prisma|knex|sqlx|atlas|drizzle-kit|django-admin|manage\\.py) migrate\\S*",
  "(?:python[\\d.]*|php) \\S*(?:manage\\.py|artisan) migrate\\S*",
  "(?:rails|rake|sequelize|sequelize-cli) db:\\S+",
  "mix ecto\\.\\S+",
);
const LOCAL_REMOVALS = phrases(
  "rm|rmdir|shred|dd|mkfs\\S*|wipefs|dropdb|remove-item|rimraf",
  "git (?:clean|rm|filter-branch|filter-repo|stash (?:drop|clear))",
  "(?:docker|podman) (?:\\S+ )?(?:rm|rmi|prune)",
);
const CLOUD_REMOVALS = phrases(
  "kubectl delete",
  "helm (?:uninstall|delete)",
  "(?:cdk|sls|serverless|fly|flyctl) (?:destroy|remove)",
  "(?:aws|gcloud|az|gsutil|gh) (?:\\S+ ){0,3}(?:rm|rb|delete\\S*|terminate\\S*)",
);

const BY_PHRASE: [SensitiveKind, RegExp[]][] = [
  ["security-scan", [SCANNERS, DEPENDENCY_AUDITS]],
  ["deployment", [PROVISIONERS, CLUSTER_CHANGES, CLOUD_DEPLOYS, PUBLISHING]],
  ["migration", [MIGRATORS, FRAMEWORK_MIGRATIONS]],
  ["destructive", [LOCAL_REMOVALS, CLOUD_REMOVALS]],
];

/** These change no infrastructure. */
const PREVIEWS = phrases("(?:terraform|tofu) (?:init|plan|validate)");

const TASK_RUNNERS = /^(?:npm|pnpm|yarn|bun|make|just|task|mise|turbo|nx|rake|mvnw?|gradlew?)$/;
const SCRIPT_RUNNERS = /^(?:sh|bash|zsh|node|tsx|ts-node|python[\d.]*|ruby)$/;
const BY_TASK_NAME: [SensitiveKind, RegExp][] = [
  ["security-scan", /(?:^|[:_-])(?:audit|security)(?:$|[:_.-])/],
  ["deployment", /(?:^|[:_-])deploy(?:$|[:_.-])/],
  ["migration", /(?:^|[:_-])migrat(?:e|ions?)(?:$|[:_.-])/],
];

/** The kind of command whose every line may matter, judged by what runs and not by paths among its arguments. */
export function sensitiveKindOf(program: Program): SensitiveKind | undefined {
  const phrase = [program.name, ...program.operands.slice(0, 5)].join(" ");
  if (PREVIEWS.test(phrase)) return undefined;
  const byPhrase = BY_PHRASE.find(([, patterns]) => patterns.some((pattern) => pattern.test(phrase)))?.[0];
  if (byPhrase) return byPhrase;
  if (isDestructiveByOption(program)) return "destructive";
  if (program.name === "ruff" && /--select[= ](?:\w+,)*S\d*\b/.test(program.args.join(" "))) return "security-scan";
  const tasks = taskNamesOf(program).filter((task) => !/(?:^|[:_.-])(?:tests?|spec)(?:$|[:_.-])/.test(task));
  return BY_TASK_NAME.find(([, pattern]) => tasks.some((task) => pattern.test(task)))?.[0];
}

function isDestructiveByOption({ name, operands, args }: Program): boolean {
  const has = (option: RegExp): boolean => args.some((arg) => option.test(arg));
  if (name === "find") return has(/^-delete$/);
  if (name === "rsync") return has(/^--delete/);
  if (/^(?:psql|mysql|sqlite3)$/.test(name)) return has(/\b(?:drop|truncate|delete from)\b/i);
  if (name !== "git") return false;
  if (operands[0] === "push") return has(/^(?:-[fd]$|--force|--delete|--mirror|[+:])/);
  return (operands[0] === "reset" && has(/^--hard$/)) || (operands[0] === "branch" && has(/^-D$/));
}

/** The names of the project's own tasks or scripts that the program runs: `npm run deploy`, `./migrate.sh`. */
function taskNamesOf({ name, operands, args }: Program): string[] {
  const [first = "", second = ""] = operands;
  if (/^(?:make|mvnw?|gradlew?)$/.test(name)) return operands.filter((operand) => !operand.includes("="));
  if (TASK_RUNNERS.test(name)) return [/^run(?:-script)?$/.test(first) ? second : first].map(fileName);
  if (SCRIPT_RUNNERS.test(name)) return args.some((arg) => /^(?:--test|-m|-c|-e)$/.test(arg)) ? [] : [fileName(first)];
  return [name];
}

const fileName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
