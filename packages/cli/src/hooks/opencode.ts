export { plugin } from "@tof/adapter-opencode/hook";
