# A tag such as v0.1.0 makes a release. docs/releasing.md says what must be set up first.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  portable:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: bash .ci/package tag sources site
      - uses: actions/upload-artifact@v4
        with:
          name: portable
          path: dist

  native:
    needs: portable
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, macos-15-intel, macos-15, windows-2025, windows-11-arm]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: bash .ci/package command wheel try
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist

  release:
    needs: [check, portable, native]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum -- slide* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes "CHANGELOG.md says what is new." slide* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  site:
    needs: release
    if: vars.PUBLISH_SITE == 'true'
    permissions:
      contents: read
      pages: write
      id-token: write
    uses: ./.github/workflows/site.yml
