#!/bin/sh
# The game would respect a theme that the user has named, but the portal's is the only one bundled.
if [ -n "$DBUS_SESSION_BUS_ADDRESS" ]; then
    export QT_QPA_PLATFORMTHEME=xdgdesktopportal
fi
# -I keeps the user's own Python packages and settings out of the bundled Python.
exec "$(dirname "$(readlink -f "$0")")/bin/python3.11" -I -m twentyone_qt "$@"
