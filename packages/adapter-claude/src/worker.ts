/** The Node process behind the plugin module. It runs the ordinary pipeline. */
import { createHost, serveRequests } from "@tof/adapter-kit/hook";
import { answerRequest } from "./worker/answer.ts";

const host = createHost(process.env);
// A broken pipe means that Claude Code is gone, and there is nobody to tell.
serveRequests((request) => answerRequest(request, host)).catch(() => process.exit(0));
