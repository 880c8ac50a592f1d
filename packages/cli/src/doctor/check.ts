/** One thing that was looked at. Only `failed` means that filtering does not work. */
export interface Check {
  /** A runtime's title, or a part of tof. */
  subject: string;
  kind:
    | "install"
    | "config"
    | "store"
    | "breaker"
    | "files"
    | "node"
    | "path"
    | "settings"
    | "other-hook"
    | "version"
    | "probe";
  status: "ok" | "warning" | "failed";
  message: string;
  /** With `ok`, it is only a suggestion. */
  remedy?: string;
}

export type Finding = Omit<Check, "subject">;

export const ok = (kind: Check["kind"], message: string): Finding => ({ kind, status: "ok", message });

export const warning = (kind: Check["kind"], message: string, remedy: string): Finding => ({
  kind,
  status: "warning",
  message,
  remedy,
});

export const failed = (kind: Check["kind"], message: string, remedy: string): Finding => ({
  kind,
  status: "failed",
  message,
  remedy,
});

export const hasFailed = (findings: readonly Finding[]): boolean => findings.some(({ status }) => status === "failed");
