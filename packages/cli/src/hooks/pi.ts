export { plugin } from "@tof/adapter-pi/hook";
