# A tag such as v0.2.0 makes a draft release. Started by hand, it only builds the files.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"
  PYTHONUTF8: "1"

defaults:
  run:
    shell: bash

jobs:
  linux:
    strategy:
      matrix:
        # The oldest that is offered, as the files need a C library at least as new as the builder's.
        os: [ubuntu-22.04, ubuntu-22.04-arm]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: packaging/build
      - run: packaging/try
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/dist/*
          if-no-files-found: error

  others:
    strategy:
      matrix:
        include:
          # Without the static runtime, it would need Visual C++'s redistributable.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, name: windows-x86_64, flags: -Ctarget-feature=+crt-static }
          - { os: macos-latest, target: aarch64-apple-darwin, name: macos-arm64, flags: "" }
          - { os: macos-latest, target: x86_64-apple-darwin, name: macos-x86_64, flags: "" }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      NAME: ${{ matrix.name }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      # The pages and messages that are built in must keep their line endings.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - run: cargo build --release --locked --bin liget --target "$TARGET"
      - name: Pack
        run: |
          name=liget-$(cargo pkgid liget | sed 's/.*[#@]//')-$NAME
          mkdir -p target/dist "target/$name"
          cp -r README*.md LICENSE-* docs examples "target/$name/"
          python packaging/licences.py >"target/$name/dependency-licences.txt"
          cd target
          if [[ $RUNNER_OS == Windows ]]; then
            cp "$TARGET/release/liget.exe" "$name/"
            7z a "dist/$name.zip" "$name"
          else
            cp "$TARGET/release/liget" "$name/"
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - name: Play a game
        if: matrix.name != 'macos-x86_64'
        timeout-minutes: 5
        run: |
          "target/$TARGET/release/liget" serve --data target/data --http 0 --telnet 0 --ssh off >target/ports &
          until grep -qs telnet target/ports; do sleep 1; done
          python examples/bot.py "$(sed -n 's/^listening telnet //p' target/ports)" '/new negyes --bots 1 --level 1'
          kill $!
        env:
          # Git Bash would take `/new` for a path.
          MSYS_NO_PATHCONV: "1"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: target/dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, others]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum liget* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes liget* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
