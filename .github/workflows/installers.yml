# Builds each installer, then installs it and opens a match on the real system.
name: Installers

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 40
    steps:
      - name: Install what the build scripts cannot
        run: |
          apt-get update
          apt-get install -y --no-install-recommends bzip2 ca-certificates curl git python3-pip
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: python3 packaging/build.py deb
      - run: python3 packaging/build.py windows
      - uses: actions/upload-artifact@v4
        with:
          name: linux-and-windows
          path: dist/

  ubuntu:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, ubuntu-24.04]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: linux-and-windows
          path: dist
      - name: Install
        run: |
          sudo apt-get update
          sudo apt-get install -y ./dist/twentyone_*_amd64.deb xvfb
      - name: Launch
        run: xvfb-run --auto-servernum python3 packaging/launch.py twentyone

  windows:
    needs: build
    runs-on: windows-2025
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: linux-and-windows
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
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: brew install librsvg micromamba
      - run: python3 packaging/build.py macos
      - run: python3 packaging/check.py macos
      - uses: actions/upload-artifact@v4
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
