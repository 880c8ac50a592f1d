import { expectDiscovery } from "@tof/opencode-api/scenarios";
import { it } from "vitest";
import { VERSIONS } from "./driver.ts";

it.each(VERSIONS)("replays the database that OpenCode $version wrote", expectDiscovery);
