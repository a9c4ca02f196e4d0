"""Make generated files again. All but the sounds and notices need .venv's Python."""

import argparse
from importlib import import_module

GENERATORS = (
    "languages",
    "pictures",
    "puzzles",
    "qt_notices",
    "solve",
    "sounds",
    "strategy_chart",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("generator", choices=GENERATORS)
    # Only the chosen one is imported, since the others may need Qt or NumPy.
    import_module(f"generate.{parser.parse_args().generator}").main()


if __name__ == "__main__":
    main()
