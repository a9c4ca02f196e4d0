"""One running game for each data folder. A second start hands its file to the first."""

import os
from pathlib import Path
from zlib import crc32

from PySide6.QtCore import QDir, QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from twentyone_qt.app.startup import foreground

_TIMEOUT = 5000
"""The milliseconds that a running game has to answer. After that it counts as hung."""
_LONGEST_FOLDER = 60
"""The most bytes in the name of a socket's folder, since its whole path must be short."""
_END = b"\0"
"""Ends each of a message's two parts: the desktop's activation token, and the file to open."""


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
        """The sockets to try. There are spares, because a game that has hung keeps its own."""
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
            parts = foreground.give_up(), file.absolute() if file else ""
            socket.write(b"".join(os.fsencode(part) + _END for part in parts))
            if socket.waitForReadyRead(_TIMEOUT):
                foreground.end_busy_pointer()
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
                token, file, _ = map(os.fsdecode, message.split(_END))
                if token:
                    foreground.take(token)
                socket.readAll()
                socket.write(_END)
                socket.disconnectFromServer()
                self.started_again.emit(Path(file) if file else None)

        socket.readyRead.connect(read)
        socket.disconnected.connect(socket.deleteLater)
        read()
