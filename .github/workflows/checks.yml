name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    name: ${{ matrix.task }}, ${{ matrix.system }}, Python ${{ matrix.python }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        task: [test, bundle]
        system: [ubuntu-24.04, windows-latest, macos-latest]
        python: ["3.13"]
        include:
          - { task: lint, system: ubuntu-24.04, python: "3.11" }
          - { task: lowest, system: ubuntu-24.04, python: "3.11" }
          - { task: test, system: ubuntu-24.04, python: "3.x" } # the newest
    steps:
      - name: Keep line endings as they are
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Install what Qt needs
        if: runner.os == 'Linux'
        run: .ci/install-libraries
      - name: Install the X11 libraries that the bundle takes along, and a display
        if: runner.os == 'Linux' && matrix.task == 'bundle'
        run: |
          .ci/install-libraries binutils xvfb libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 \
            libxcb-image0 libxcb-keysyms1 libxcb-render-util0 libxcb-shape0 libxcb-util1 libxcb-xkb1
          echo "ON_DISPLAY=xvfb-run" >> "$GITHUB_ENV"
      - name: Run ${{ matrix.task }}
        run: ${ON_DISPLAY:+"$ON_DISPLAY"} python packaging/launch.py ${{ matrix.task }}
      - uses: actions/upload-artifact@v7
        if: matrix.task == 'bundle'
        with:
          name: skirmish-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error
