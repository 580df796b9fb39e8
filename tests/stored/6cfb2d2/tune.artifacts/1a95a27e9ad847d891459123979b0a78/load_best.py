import runpy
import sys

sys.path[:0] = ['{folder}']
build = runpy.run_path('{folder}/sleeper.py')['build']
built = build(ms=12)
