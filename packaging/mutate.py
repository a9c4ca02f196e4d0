"""Change the code in small ways, one at a time, and print each change that no test notices.

It sets up whatever is missing, and works on a copy in build/mutation. It needs Linux or macOS.
"""

import argparse
import os
import shutil
import subprocess
import sys

from bootstrap import (
    ENVIRONMENT,
    HEADLESS_LIBRARIES,
    ROOT,
    install_system_needs,
    prepare_checkout,
    program,
)
from mutation.parts import PARTS
from tools import BUILD, copy, fresh


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="part", help=f"of {', '.join(PARTS)}; or all")
    parser.add_argument(
        "--sample",
        type=int,
        default=sys.maxsize,
        metavar="N",
        help="try only N mutants of each part, the same ones each time",
    )
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.parts if name not in PARTS]:
        parser.error(f"there is no part called {unknown[0]}: choose from {', '.join(PARTS)}")
    if arguments.sample < 1:
        parser.error("a sample needs at least one mutant")
    install_system_needs(HEADLESS_LIBRARIES)
    prepare_checkout()
    scratch = fresh(BUILD / "mutation")
    for folder in ("packaging", "resources", "tests", "twentyone_qt"):
        shutil.copytree(ROOT / folder, scratch / folder)
    copy(ROOT / "pyproject.toml", scratch / "pyproject.toml")
    trials = [program(ENVIRONMENT, "python"), "-m", "mutation.trials"]
    environment = os.environ | {"PYTHONPATH": str(scratch / "packaging")}
    return max(
        subprocess.call([*trials, name, str(arguments.sample)], cwd=scratch, env=environment)
        for name in arguments.parts or PARTS
    )


if __name__ == "__main__":
    sys.exit(main())
