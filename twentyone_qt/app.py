"""The `twentyone` command: runs a subcommand, or builds the window and opens it."""

import io
import os
import sys
from argparse import RawDescriptionHelpFormatter
from collections.abc import Sequence
from pathlib import Path

from twentyone_qt import __version__, cli
from twentyone_qt.cli.common import Parser, Refusal, read_match


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name may be in a script that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="replace")
    try:
        if arguments and arguments[0] in cli.COMMANDS:
            cli.run(arguments[0], arguments[1:])
            return 0
        return _open_window(_parser().parse_args(arguments).file)
    except Refusal as refusal:
        print(f"twentyone: {refusal}", file=sys.stderr)
        return Refusal.STATUS
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _parser() -> Parser:
    commands = "".join(f"\n  {name:<10}{purpose}" for name, purpose in cli.COMMANDS.items())
    parser = Parser(
        prog="twentyone",
        description="Twenty-One: blackjack with dominoes. With no command, opens the window.",
        epilog=f"commands (each has its own --help):{commands}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a .t21 match to open")
    parser.add_argument("--version", action="version", version=f"Twenty-One {__version__}")
    return parser


def _open_window(file: Path | None) -> int:
    # Qt is imported only here, so that the subcommands run without its system libraries.
    from twentyone_qt.window.display import start_qt

    match = read_match(file) if file else None
    app = start_qt()

    from PySide6.QtCore import QStandardPaths

    from twentyone_qt.storage.settings import Settings
    from twentyone_qt.window.main_window import MainWindow

    config = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppConfigLocation)
    )
    window = MainWindow(Settings(config / "settings.ini"))
    if match:
        window.play(match)
    else:
        window.welcome()
    window.show()
    return app.exec()
