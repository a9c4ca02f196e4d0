#!/bin/sh
# -I keeps the user's own Python packages and settings out of the bundled Python.
exec "$(dirname "$(readlink -f "$0")")/bin/python3.11" -I -m twentyone_qt "$@"
