/** The Node process behind the plugin module. It runs the ordinary pipeline, with one conversation for each agent. */
import { createHost, serveRequests } from "@tof/adapter-kit/hook";
import { createWorker } from "./worker/answer.ts";

// A broken pipe means that Claude Code is gone, and there is nobody to tell.
serveRequests(createWorker(createHost(process.env))).catch(() => process.exit(0));
