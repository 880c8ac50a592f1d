import type { Call } from "@tof/adapter-kit/hook";
import type { Place } from "../protocol.ts";

export const callerOf = ({
  session,
  cwd,
  isOptedIn,
}: Place): Pick<Call, "runtime" | "session" | "cwd" | "optedIn"> => ({
  runtime: "claude",
  session,
  cwd,
  ...(isOptedIn && { optedIn: "safe" }),
});
