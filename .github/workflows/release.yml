# Builds the three systems' archives for a tag such as v1.2.0, and attaches them to a draft release.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # One cache folder at the same path in every job.
  TAPELESS_CACHE: /tmp/tapeless

jobs:
  debian:
    name: ${{ matrix.target }}
    runs-on: ubuntu-latest
    container: golang:1.26-bookworm
    strategy:
      matrix:
        target: [dist, dist-windows]
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/cache@v4
        with:
          path: /tmp/tapeless
          key: ${{ matrix.target }}-${{ hashFiles('scripts/static-libraries') }}
      - run: |
          git config --global --add safe.directory "$PWD"
          apt-get update
          make ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.target }}
          path: dist/tapeless-*
      - name: Pack the sources for macOS, which has no apt
        if: matrix.target == 'dist'
        run: tar -C "$TAPELESS_CACHE" -czf sources.tar.gz sources
      - uses: actions/upload-artifact@v4
        if: matrix.target == 'dist'
        with:
          name: sources
          path: sources.tar.gz
          retention-days: 1

  macos:
    needs: debian
    strategy:
      matrix:
        machine: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.machine }}
    env:
      MACOSX_DEPLOYMENT_TARGET: "12.0"
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - uses: actions/cache@v4
        with:
          path: /tmp/tapeless/static-native
          key: ${{ matrix.machine }}-${{ hashFiles('scripts/static-libraries') }}
      - uses: actions/download-artifact@v4
        with:
          name: sources
          path: /tmp/tapeless
      - run: |
          tar -C "$TAPELESS_CACHE" -xzf "$TAPELESS_CACHE/sources.tar.gz"
          brew install meson ninja nasm pkgconf micromamba
          # The compiler must be of the same version as Debian's protobuf library.
          protobuf=$(scripts/conda-env protoc libprotobuf=3.21.12)
          PATH="$protobuf/bin:$PATH" make dist
      - name: Check that it runs
        run: tar -xzf dist/tapeless-*.tar.gz && tapeless-*/bin/tapeless marker --out markers.pdf
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.machine }}
          path: dist/tapeless-*

  publish:
    if: github.ref_type == 'tag'
    needs: [debian, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes tapeless-*
        env:
          GH_TOKEN: ${{ github.token }}
