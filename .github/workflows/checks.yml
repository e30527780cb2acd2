name: Checks

on:
  push:
    branches: [main]
    tags: ["v*"]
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
    container: ${{ matrix.container }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        task: [test]
        system: [ubuntu-24.04, windows-latest, macos-latest]
        python: ["3.13"]
        include:
          - { task: lint, system: ubuntu-24.04, python: "3.11" }
          - { task: lowest, system: ubuntu-24.04, python: "3.11" }
          - { task: test, system: ubuntu-24.04, python: "3.x" } # the newest
          # A Linux bundle needs the glibc that built it, so it is built on Debian 12.
          - { task: bundle, system: ubuntu-24.04, python: "3.11", container: "python:3.11-bookworm" }
          - { task: bundle, system: windows-latest, python: "3.13" }
          - { task: bundle, system: macos-latest, python: "3.13" }
    steps:
      - name: Keep line endings as they are
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }} # the runner's Pythons need its newer glibc
        with:
          python-version: ${{ matrix.python }}
      - name: Install what Qt needs
        if: runner.os == 'Linux'
        run: .ci/install-libraries
      - name: Install the X11 libraries that the bundle takes along, and a display
        if: runner.os == 'Linux' && matrix.task == 'bundle'
        run: |
          .ci/install-libraries binutils xvfb xauth libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 \
            libxcb-image0 libxcb-keysyms1 libxcb-render-util0 libxcb-shape0 libxcb-util1 libxcb-xkb1
          echo "ON_DISPLAY=xvfb-run" >> "$GITHUB_ENV"
      - name: Install NSIS
        if: runner.os == 'Windows' && matrix.task == 'bundle'
        run: choco install nsis --yes --no-progress
      - name: Run ${{ matrix.task }}
        run: ${ON_DISPLAY:+"$ON_DISPLAY"} python packaging/launch.py ${{ matrix.task }}
      - name: Install, try, upgrade and remove the program
        if: runner.os == 'Windows' && matrix.task == 'bundle'
        run: python packaging/windows/smoke_installer.py dist/*-setup.exe
      - uses: actions/upload-artifact@v7
        if: matrix.task == 'bundle'
        with:
          name: skirmish-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*-setup.exe
          if-no-files-found: error

  release:
    name: Attach each system's file to the release
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Take the notes from the changelog
        run: python3 packaging/release_notes.py "$GITHUB_REF_NAME" > notes.md
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file notes.md
          gh release upload "$GITHUB_REF_NAME" --clobber dist/*
