import { type Situation, setIn } from "@tof/testkit/situations";

const USER = ".gemini/settings.json";

export const SITUATIONS: Situation[] = [
  {
    name: "tof among the disabled hooks",
    arrange: (box) => setIn(box, USER, ["hooksConfig", "disabled"], ["tof"]),
    stops: "filtering",
    says: /lists tof in hooksConfig.disabled/,
  },
  {
    name: "another hook disabled",
    arrange: (box) => setIn(box, USER, ["hooksConfig", "disabled"], ["x"]),
    stops: "nothing",
  },
  {
    name: "hooks switched off by an administrator",
    arrange: (box) => box.write("../system/gemini/settings.json", { hooksConfig: { enabled: false } }),
    stops: "filtering",
    says: /system.* sets hooksConfig.enabled to false/,
    untried: "the real file is the machine's",
  },
  {
    name: "another matcher",
    arrange: (box) => setIn(box, USER, ["hooks", "AfterTool", 0, "matcher"], "read_file"),
    stops: "filtering",
    says: /has the matcher "read_file"/,
  },
  {
    name: "an untrusted project",
    options: ["--scope", "project"],
    arrange() {},
    stops: "filtering",
    says: /not trusted/,
    untried: "without a terminal, Gemini does not start there",
  },
  {
    name: "a project under a trusted folder",
    options: ["--scope", "project"],
    arrange: (box) => box.write(".gemini/trustedFolders.json", { [box.home]: "TRUST_PARENT" }),
    stops: "nothing",
    untried: "the driver writes the project's settings",
  },
  {
    name: "an excluded server",
    options: ["--mcp"],
    arrange: (box) => setIn(box, USER, ["mcp", "excluded"], ["tof"]),
    stops: "server",
    says: /lists tof in mcp.excluded/,
  },
  {
    name: "a disabled server",
    options: ["--mcp"],
    arrange: (box) => box.write(".gemini/mcp-server-enablement.json", { tof: { enabled: false } }),
    stops: "server",
    says: /sets tof.enabled to false/,
  },
];
