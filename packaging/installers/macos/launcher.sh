#!/bin/sh
# Python lies beside this, so that macOS still takes the process for the app and sends it files.
# -B: a file written into the app would break its signature.
exec "$(dirname "$(readlink -f "$0")")/python3.11" -I -B -m twentyone_qt "$@"
