"""These names have moved to `instruments.runtimes.compilation`."""

from benchtrack.instruments.runtimes.compilation import Compiled as Compiled
from benchtrack.instruments.runtimes.compilation import as_step as as_step
from benchtrack.instruments.runtimes.compilation import compiled_so_far as compiled_so_far
from benchtrack.instruments.runtimes.compilation import count_graph_runs as count_graph_runs
from benchtrack.instruments.runtimes.compilation import on_compile as on_compile
from benchtrack.instruments.runtimes.compilation import recompile_limit_hits as recompile_limit_hits
from benchtrack.instruments.runtimes.compilation import shortcomings as shortcomings
from benchtrack.instruments.runtimes.compilation import tally as tally
