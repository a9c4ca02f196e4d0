#!/bin/sh
# Qt asks the desktop's portal for file dialogs and the dark setting only when told to.
if [ -n "$DBUS_SESSION_BUS_ADDRESS" ]; then
    export QT_QPA_PLATFORMTHEME=xdgdesktopportal
fi
# -I keeps the user's own Python packages and settings out of the bundled Python.
exec "$(dirname "$(readlink -f "$0")")/bin/python3.11" -I -m twentyone_qt "$@"
