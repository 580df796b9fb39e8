"""The options with which `run` compares and judges what it has measured."""

from benchtrack.spec import values
from benchtrack.spec.gate import GATE_OPTIONS
from benchtrack.spec.options import Option, switch

FORMATS = {".txt": "table", ".json": "json", ".md": "markdown", ".csv": "csv", ".html": "html"}  # by a file's ending
parse_format = values.choice("format", tuple(FORMATS.values()))

_ABOUT_FORMAT = "Of the comparison: table, json, markdown, csv or html; by default the ending of --report decides."
RUN_GATE_OPTIONS = (
    Option("baseline", "record", "Measure this baseline again, taking turns, and compare with it.", metavar="TAG"),
    *GATE_OPTIONS,
    switch("all", "record", "Show every case and metric, and not only the ranking."),
    Option("format", "record", _ABOUT_FORMAT, parse_format, None, "NAME"),
    Option("report", "record", "Write the comparison to this file.", values.output_file, None, "FILE"),
    switch("trust_stored_code", "record", "Run the code that a shared store names, or that a model of MLflow holds."),
)
