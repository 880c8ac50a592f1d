/** Whether the Node that the installed scripts would start is there, and new enough. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findOnPath, layoutOf } from "@tof/adapter-kit";
import { MIN_NODE, nodeIn } from "@tof/install";
import { bestEffort, type Host, readTextFile } from "@tof/pipeline";
import { shortPath } from "../terminal/format.ts";
import { type Finding, failed, warning } from "./check.ts";

export function checkNode({ paths, env }: Host, reinstall: string): Finding[] {
  const recorded = nodeIn(bestEffort(() => readTextFile(layoutOf(paths).cli)) ?? "");
  if (!recorded) return [];
  if (process.platform === "win32" && !findOnPath("node", env))
    return [failed("node", "the hooks start node by its name, and it is not on PATH", "Put Node's folder on PATH.")];
  const gone = "the Node that installed tof is gone";
  const node = existsSync(recorded) ? recorded : findOnPath("node", env);
  if (!node) return [failed("node", `${gone}, and there is none on PATH`, reinstall)];

  const version = spawnSync(node, ["--version"], { encoding: "utf8", timeout: 10_000 }).stdout?.trim();
  const isNewEnough = Number.parseInt(version?.slice(1), 10) >= MIN_NODE;
  const which = `the hooks start ${shortPath(node, paths)}`;
  if (!isNewEnough)
    return [
      failed(
        "node",
        `${which}, which ${version ? `is ${version}` : "does not run"}; tof needs Node ${MIN_NODE}`,
        reinstall,
      ),
    ];
  return node === recorded ? [] : [warning("node", `${gone}, so the hooks depend on the one on PATH`, reinstall)];
}
