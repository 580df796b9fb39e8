"""Makes a git repository of eight commits, one of which slows bench.py down: python examples/make_repository.py demo"""

import subprocess
import sys
from pathlib import Path

BENCH = """\
from words import count_words

TEXT = "The rain fell on the town all night. " * 50_000


def build():
    return lambda: count_words(TEXT)
"""
WORDS = """\
import re
from collections import Counter


def count_words(text):
    return dict(Counter({split}))
"""
SUBJECTS = (
    "Count words",
    "Describe the project",
    "Add a licence note",
    "Fix a typo",
    "Split with a regular expression",
    "List the supported versions",
    "Reword the introduction",
    "Add an example",
)
SLOW_FROM = 4


def main(folder: Path) -> None:
    def git(*words: str) -> None:
        identity = "-c", "user.name=demo", "-c", "user.email=demo@example.invalid"
        subprocess.run(["git", "-C", folder, *identity, *words], check=True)

    if folder.exists():
        sys.exit(f"{folder} exists already; use it, or name another folder")
    folder.mkdir()
    git("init", "--quiet", "--initial-branch=main")
    (folder / ".gitignore").write_text("__pycache__\nmlflow.db*\nmlruns\n")
    (folder / "bench.py").write_text(BENCH)
    for place, subject in enumerate(SUBJECTS):
        split = "text.split()" if place < SLOW_FROM else r're.findall(r"\S+", text)'
        (folder / "words.py").write_text(WORDS.format(split=split))
        (folder / "NOTES").write_text(f"{subject}\n")
        git("add", "--all")
        git("commit", "--quiet", "--message", subject)
    git("tag", "v1", f"main~{len(SUBJECTS) - 1}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
