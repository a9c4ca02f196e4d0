"""The `twentyone` command: runs a subcommand, or builds the window and opens it."""

import errno
import gc
import io
import os
import sys
from argparse import RawDescriptionHelpFormatter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from twentyone_qt import __version__, cli
from twentyone_qt.app.command_error import CommandError
from twentyone_qt.cli.common import Parser, read_match


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Windows would write a file or a pipe in a code page that has no minus sign.
        if not (sys.stdout.isatty() or os.environ.get("PYTHONIOENCODING")):
            sys.stdout.reconfigure(encoding="utf-8")
        # A name may be in a script that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="replace")
    # Master's arrays are small: more threads would only cost memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        with _output():
            if arguments and arguments[0] in cli.COMMANDS:
                cli.run(arguments[0], arguments[1:])
                return 0
            options = _parser().parse_args(arguments)
        return _open_window(options.file, options.from_desktop)
    except CommandError as refusal:
        print(f"twentyone: {refusal}", file=sys.stderr)
        return CommandError.STATUS
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 1  # The reader has gone, as with `| head`.


@contextmanager
def _output() -> Iterator[None]:
    """Flush standard output at the end, and report a failure to write it just once."""
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except OSError as error:
        # Python would try again on its way out, and complain at length.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # The second is Windows's closed pipe.
            raise BrokenPipeError from error
        raise CommandError(f"the output cannot be written: {error.strerror}") from error


def _parser() -> Parser:
    commands = "".join(f"\n  {name:<10}{purpose}" for name, purpose in cli.COMMANDS.items())
    parser = Parser(
        prog="twentyone",
        description="Twenty-One: blackjack with dominoes. With no command, opens the window.",
        epilog=f"commands (each has its own --help):{commands}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a .t21 match to open")
    parser.add_argument(
        "--from-desktop",
        action="store_true",
        help="report a bad FILE in the window, as there is no terminal to refuse it on",
    )
    parser.add_argument("--version", action="version", version=f"Twenty-One {__version__}")
    return parser


def _open_window(file: Path | None, from_desktop: bool) -> int:
    # Imports wait until they are needed: the subcommands must run without Qt's system libraries.
    from twentyone_qt.app.startup.qt import start_qt

    if file and not from_desktop:
        read_match(file)
    gc.disable()  # Until the game is set up: importing makes many objects, and no garbage.
    app = start_qt()

    from twentyone_qt.app.launch import launch

    return launch(app, file)
