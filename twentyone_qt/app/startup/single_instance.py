"""One running game for each data folder. A second start hands its file to the first."""

import os
import sys
from pathlib import Path
from zlib import crc32

from PySide6.QtCore import QDir, QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_TIMEOUT = 5000
"""Milliseconds. A game that takes longer to answer has hung, and must not shut the player out."""
_LONGEST_FOLDER = 60
"""A socket's whole path must be short."""
_END = b"\0"
"""It ends each of a message's two parts: Wayland's activation token, and the file to open."""
_TOKEN = "XDG_ACTIVATION_TOKEN"
_ANY_PROCESS = -1


class SingleInstance(QObject):
    """Keeps one game running for each data folder, by passing a second start on to the first.

    It listens on a local socket, which only this user can reach and no network can.
    """

    started_again = Signal(object)
    """The game was started again. Gives the path of the file to open, or None."""

    def __init__(self, data: Path, parent: QObject | None) -> None:
        super().__init__(parent)
        self._name = f"twentyone-{crc32(os.fsencode(data)):08x}"
        # Qt would put it among the temporary files, where any user could take its name.
        private = os.environ.get("XDG_RUNTIME_DIR", "")
        fits = 0 < len(os.fsencode(private)) < _LONGEST_FOLDER and os.access(private, os.W_OK)
        self._folder = QDir(private) if fits else QDir.temp()
        address = self._folder.filePath(self._name) if fits else self._name
        self._addresses = (address, f"{address}-2", f"{address}-3")
        """A game that has hung keeps its address, since it will remove that when it ends."""
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)

    def claim(self, file: Path | None) -> bool:
        """Say whether this game should run. If not, the running one has been given the file."""
        # Only so that two starts in the same instant take turns. It is not needed to go on.
        lock = QLockFile(self._folder.filePath(f"{self._name}.lock"))
        lock.setStaleLockTime(1000)
        lock.tryLock(1500)
        free = []
        for address in self._addresses:
            socket = QLocalSocket()
            socket.connectToServer(address)
            if not socket.waitForConnected(_TIMEOUT):
                free.append(address)
                continue
            _pass_on_the_foreground()
            parts = os.environ.get(_TOKEN, ""), file.absolute() if file else ""
            socket.write(b"".join(os.fsencode(part) + _END for part in parts))
            if socket.waitForReadyRead(_TIMEOUT):
                return False
        if free:
            QLocalServer.removeServer(free[0])
            self._server.listen(free[0])
        lock.unlock()
        return True

    @property
    def is_taken(self) -> bool:
        """Whether a game is running, even one that has hung. It is not disturbed."""
        for address in self._addresses:
            socket = QLocalSocket()
            socket.connectToServer(address)
            if socket.waitForConnected(_TIMEOUT):
                return True
        return False

    def close(self) -> None:
        self._server.close()

    def _answer(self) -> None:
        socket = self._server.nextPendingConnection()

        def read() -> None:
            message = bytes(socket.peek(socket.bytesAvailable()).data())
            if message.count(_END) == 2:
                socket.readAll()
                socket.write(_END)
                socket.disconnectFromServer()
                token, file, _ = map(os.fsdecode, message.split(_END))
                if token:
                    os.environ[_TOKEN] = token  # Qt uses it when the window is next activated.
                self.started_again.emit(Path(file) if file else None)

        socket.readyRead.connect(read)
        socket.disconnected.connect(socket.deleteLater)
        read()


def _pass_on_the_foreground() -> None:
    """Windows lets only the program that was just started come to the front, unless it says so."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
