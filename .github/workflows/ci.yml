name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # Debian, because the browser tests use its Chromium package.
    container: rust:1-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      # .ci/need-lean installs Lean with it.
      - uses: mamba-org/setup-micromamba@v3
      - run: bash .ci/run
        env:
          # The runner's own belongs to another user, and then Firefox refuses to start as root.
          HOME: /root
