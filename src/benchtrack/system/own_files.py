"""The files that benchtrack leaves in a user's folder, and how they stay out of git."""

from pathlib import Path

RESULTS_FOLDER = ".benchtrack"
ARTIFACTS_FOLDER = "mlruns"
# As patterns of names. SQLite keeps its journals beside the database, and we keep its lock there.
OWN_NAMES = (RESULTS_FOLDER, ARTIFACTS_FOLDER, "mlflow.db", "mlflow.db.lock", "mlflow.db-*", ".mlflow.db.*")


def ignore_in_git(folder: Path) -> None:
    rules = folder / ".gitignore"
    try:
        rules.write_text("*\n")
    except OSError:
        rules.unlink(missing_ok=True)  # a full disk leaves it empty, and it would never be written again
        raise


def make_ignored_folder(folder: Path, mode: int = 0o777) -> None:
    """Makes a folder that ignores itself in git.

    A folder that holds something already may be the user's, and is left as it is.
    """
    folder.mkdir(mode, parents=True, exist_ok=True)
    if not any(folder.iterdir()):
        ignore_in_git(folder)


def ignores_itself(folder: Path) -> bool:
    rules = folder / ".gitignore"
    return rules.is_file() and "*" in rules.read_text(errors="replace").splitlines()
