packages:
  - packages/*

onlyBuiltDependencies:
  - esbuild

# The Claude Agent SDK brings a copy of Claude Code. Its tests use the one in .runtimes.
ignoredOptionalDependencies:
  - "@anthropic-ai/claude-agent-sdk-*"
