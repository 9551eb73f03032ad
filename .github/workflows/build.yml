name: Test and build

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
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run
      - name: Build for older systems, and win on Debian 11
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq debootstrap debian-archive-keyring lintian appstream
          sudo env "PATH=$PATH" "GITHUB_REPOSITORY=$GITHUB_REPOSITORY" build/downloads/debian11.sh
      - run: python build/tasks.py try-downloads --dist dist/linux
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/linux/doublets-*
          if-no-files-found: error

  newest-python:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/system-packages
      - run: .ci/newest.sh

  desktop:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python build/tasks.py test-portable
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python build/tasks.py build
      - run: python build/tasks.py try-downloads
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: |
            dist/doublets-*.zip
            dist/doublets-*-setup.exe
            dist/doublets-*.dmg
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, newest-python, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Check that the tag is the game's version
        run: ls doublets-"${GITHUB_REF_NAME#v}"-linux-*.tar.xz
      - run: sha256sum doublets-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes doublets-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
