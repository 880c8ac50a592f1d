export { plugin } from "@tof/adapter-cline/hook";
