"""Spares the tests what MLflow pays for each new SQLite store, since hundreds of them have one of their own."""

import functools

import sqlalchemy
from mlflow.store.db import utils


def make_stores_quick():
    """Holds for the rest of this process. A command in a process of its own opens its store as users do."""
    create_engine, shared = utils.create_sqlalchemy_engine, sqlalchemy.create_engine("sqlite://")

    def create_quick_engine(uri):
        engine = create_engine(uri)
        if engine.name == "sqlite":
            # Compiled statements are cached in the engine, under its dialect.
            engine.dialect, engine._compiled_cache = shared.dialect, shared._compiled_cache
            # Waiting for the disk protects against a power cut, and changes nothing for a process that is killed.
            sqlalchemy.event.listen(engine, "connect", lambda database, _: database.execute("PRAGMA synchronous=OFF"))
        return engine

    shared.connect().close()  # the dialect learns SQLite's version from its first connection
    utils.create_sqlalchemy_engine = create_quick_engine
    # It reads and runs the file of every migration.
    utils._get_latest_schema_revision = functools.cache(utils._get_latest_schema_revision)
