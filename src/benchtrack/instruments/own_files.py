"""The files that benchtrack leaves in a user's folder, and how they stay out of git."""

from pathlib import Path

RESULTS_FOLDER = ".benchtrack"
ARTIFACTS_FOLDER = "mlruns"
# As patterns of names. SQLite keeps its journals beside the database, and we keep its lock there.
OWN_NAMES = (RESULTS_FOLDER, ARTIFACTS_FOLDER, "mlflow.db", "mlflow.db[.-]*", ".mlflow.db.*")


def make_ignored_folder(folder: Path, mode: int = 0o777) -> bool:
    """Makes a folder that ignores itself in git, and returns whether it does.

    A folder that holds something already may be the user's, and is left as it is.
    """
    folder.mkdir(mode, parents=True, exist_ok=True)
    rules = folder / ".gitignore"
    if not any(folder.iterdir()):
        rules.write_text("*\n")
    return rules.is_file() and "*" in rules.read_text(errors="replace").splitlines()
