"""Print the changelog's section for a release's tag: python release_notes.py TAG"""

import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def stated_version() -> str:
    return str(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"])


def notes(tag: str) -> str:
    """It refuses a tag that the program's own --version would contradict."""
    version = stated_version()
    if tag != f"v{version}":
        sys.exit(f"The tag is {tag}, but pyproject.toml says {version}.")
    _, heading, rest = (ROOT / "CHANGELOG.md").read_text("utf-8").partition(f"\n## {version}\n")
    if not heading:
        sys.exit(f"CHANGELOG.md has no section for {version}.")
    return rest.partition("\n## ")[0].strip()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print(notes(sys.argv[1]))
