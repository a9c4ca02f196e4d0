# Tests on each system, builds each installer, then installs it and opens a match on the real system.
# A version tag also publishes, as a release, the installers of the systems that passed.
name: Installers

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build-deb:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - name: Install what the build scripts cannot
        run: |
          apt-get update
          apt-get install -y --no-install-recommends bzip2 ca-certificates curl git python3-pip python3-venv
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # The checks build the last release, to upgrade it.
      - if: github.ref_type == 'tag'
        run: python3 packaging/release.py check "$GITHUB_REF_NAME"
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: python3 packaging/bootstrap.py test
      - run: python3 packaging/build.py deb
      - run: python3 packaging/check.py deb
      - uses: actions/upload-artifact@v7
        with:
          name: deb
          path: dist/

  build-windows:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - name: Install what the build scripts cannot
        run: |
          apt-get update
          apt-get install -y --no-install-recommends bzip2 ca-certificates curl git python3-pip python3-venv
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # The checks build the last release, to upgrade it.
      - if: github.ref_type == 'tag'
        run: python3 packaging/release.py check "$GITHUB_REF_NAME"
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: python3 packaging/build.py windows
      - run: python3 packaging/check.py windows
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: dist/

  ubuntu:
    needs: build-deb
    strategy:
      fail-fast: false
      matrix:
        system: ["ubuntu:22.04", "ubuntu:24.04"]
    runs-on: ubuntu-24.04
    container: ${{ matrix.system }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: deb
          path: dist
      - name: Install
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install -y ./dist/twentyone_*_amd64.deb python3 xauth xvfb
      - name: Launch
        run: xvfb-run --auto-servernum python3 packaging/launch.py twentyone

  windows:
    needs: build-windows
    runs-on: windows-2025
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/bootstrap.py test
      - uses: actions/download-artifact@v8
        with:
          name: windows
          path: dist
      - name: Install
        run: exit (Start-Process (Get-Item dist/*-setup.exe).FullName /S -Wait -PassThru).ExitCode
      # The console program, since the other would still be running behind a message box.
      - name: Launch from a console
        run: python packaging/launch.py "$env:LOCALAPPDATA\Programs\Twenty-One\twentyone-cli.exe"
      - name: Launch as the Start menu does
        run: python packaging/launch.py "$env:LOCALAPPDATA\Programs\Twenty-One\twentyone.exe"

  macos:
    runs-on: macos-15
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: brew install librsvg micromamba
      - run: python3 packaging/bootstrap.py test
      # micromamba can open more files at once than macOS allows by default.
      - run: ulimit -n 10240 && python3 packaging/build.py macos
      - run: python3 packaging/check.py macos
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: dist/*.dmg*
      - name: Install
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          ditto "$RUNNER_TEMP/image/Twenty-One.app" /Applications/Twenty-One.app
          hdiutil detach "$RUNNER_TEMP/image"
          codesign --verify --strict /Applications/Twenty-One.app
      # The file arrives as an open event, as it does after a double click.
      - name: Launch
        run: python3 packaging/launch.py open -W -a /Applications/Twenty-One.app

  release:
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: [ubuntu, windows, macos]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - if: needs.ubuntu.result == 'success'
        uses: actions/download-artifact@v8
        with:
          name: deb
          path: dist
      - if: needs.windows.result == 'success'
        uses: actions/download-artifact@v8
        with:
          name: windows
          path: dist
      - if: needs.macos.result == 'success'
        uses: actions/download-artifact@v8
        with:
          name: macos
          path: dist
      - run: python3 packaging/release.py publish "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
