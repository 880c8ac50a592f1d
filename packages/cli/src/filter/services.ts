import { bestEffort, fileServices, type Host, loadConfig, type Services } from "@tof/pipeline";
import { warningsOf } from "../config/warnings.ts";
import { printError } from "../terminal/print.ts";

/** The user's own services for one run, which reads the configuration once and gives its warnings itself. */
export function filterServices(host: Host, cwd: string | undefined): Services {
  const services = fileServices(host);
  const loaded = bestEffort(() => loadConfig(host.paths, cwd));
  // The pipeline then meets the same fault, passes the output through, and names it.
  if (!loaded) return services;
  for (const warning of warningsOf(loaded, host.paths)) printError(warning);
  return { ...services, config: () => ({ ...loaded, warnings: [] }) };
}
