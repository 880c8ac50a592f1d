import { geminiHook } from "@tof/adapter-gemini/hook";
import { runHook } from "@tof/adapter-kit/hook";

runHook(geminiHook);
