name: Full CI

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  full:
    runs-on: ubuntu-latest
    # Debian, because the browser tests use its packages of Chromium and Firefox.
    container: rust:1-bookworm
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v5
      # .ci/need-lean installs Lean with it.
      - uses: mamba-org/setup-micromamba@v3
      - run: bash .ci/full
        env:
          # The runner's own belongs to another user, and then Firefox refuses to start as root.
          HOME: /root
