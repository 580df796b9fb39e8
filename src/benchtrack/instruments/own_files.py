"""The files that benchtrack leaves in a user's folder, and how they stay out of git."""

from pathlib import Path

RESULTS_FOLDER = ".benchtrack"
ARTIFACTS_FOLDER = "mlruns"
# As patterns of names. SQLite keeps its journals beside the database, and we keep its lock there.
OWN_NAMES = (RESULTS_FOLDER, ARTIFACTS_FOLDER, "mlflow.db", "mlflow.db[.-]*", ".mlflow.db.*")


def make_ignored_folder(folder: Path, mode: int = 0o777) -> None:
    """Makes a folder that ignores itself in git.

    A folder that holds something already may be the user's, and is left as it is.
    """
    folder.mkdir(mode, parents=True, exist_ok=True)
    if not any(folder.iterdir()):
        (folder / ".gitignore").write_text("*\n")


def ignores_itself(folder: Path) -> bool:
    rules = folder / ".gitignore"
    return rules.is_file() and "*" in rules.read_text(errors="replace").splitlines()
