"""Check a version tag, or publish the files in dist/ as its release. See docs/installers.md."""

import argparse
import sys

from tools import DEB, DIST, DMG, SETUP, TARBALL, VERSION, WHEEL, checksum_line, run

PRODUCTS = (DEB, TARBALL, SETUP, DMG, WHEEL)
NOTES = (
    "CHANGELOG.md says what is new. The README says which file is for which system. "
    "To check a download, run `sha256sum --check --ignore-missing SHA256SUMS` beside it."
)


def check_tag(tag: str) -> None:
    if tag != f"v{VERSION}":
        sys.exit(f"The tag is {tag}, but twentyone_qt/__init__.py says {VERSION}.")


def publish(tag: str) -> None:
    """Upload the installers that are in dist/, once each is seen to be just as it was built.

    One that is missing is named in the notes, so that it does not hold back the others.
    """
    present = [product for product in PRODUCTS if product.exists()]
    if not present:
        sys.exit("There is no installer in dist/.")
    for product in present:
        recorded = product.with_name(f"{product.name}.sha256")
        if not (recorded.exists() and recorded.read_text() == checksum_line(product)):
            sys.exit(f"{product.name} has changed since it was built, or has no checksum.")
    sums = DIST / "SHA256SUMS"
    sums.write_text("".join(map(checksum_line, present)))
    missing = "".join(f" {one.name} is not ready yet." for one in PRODUCTS if one not in present)
    words = ("--title", f"Twenty-One {VERSION}", "--notes", NOTES + missing)
    print(run("gh", "release", "create", tag, "--verify-tag", *words, *present, sums))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=("check", "publish"))
    parser.add_argument("tag")
    arguments = parser.parse_args()
    check_tag(arguments.tag)
    if arguments.step == "publish":
        publish(arguments.tag)


if __name__ == "__main__":
    main()
