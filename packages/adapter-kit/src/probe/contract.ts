/** A command and its output, to be put into a payload that the runtime once sent. */
export interface Sample {
  session: string;
  cwd: string;
  command: string;
  output: string;
}

/** How to run one runtime's installed hook without the runtime. */
export interface Probe {
  /** The runtime's command, which prints its version for `--version`. */
  program: string;
  /** A captured payload, with the sample in it. */
  payload(sample: Sample): object;
}
