packages:
  - packages/*

# A script installs what it needs first, so a fresh clone takes one command.
verifyDepsBeforeRun: install
allowBuilds:
  esbuild: false
