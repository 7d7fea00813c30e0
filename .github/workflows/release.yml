name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: bash .ci/run

  package:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build needs the glibc that it was built on or later, so use the oldest runner.
        os: [windows-latest, macos-latest, ubuntu-22.04]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool openbox
      - run: python -m pip install -c tools/release/requirements.txt -e ".[test,release]"
      - run: python -m pytest -n auto
      - run: python -m tools.release
      - if: runner.os == 'Linux'
        run: python -m build
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [check, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Check that the tag is the version that was built
        run: test -f "dist/ScottFu-Setup-${GITHUB_REF_NAME#v}.exe"
      - run: gh release create "$GITHUB_REF_NAME" dist/* --title "Scott Fu ${GITHUB_REF_NAME#v}" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
