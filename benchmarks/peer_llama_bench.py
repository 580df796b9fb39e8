"""llama-bench as a bare script: python benchmarks/peer_llama_bench.py FILE THREADS prefill|decode

It runs once for each line of its input, and answers with that rate. It decodes after a prompt, as benchtrack does.
"""

import json
import subprocess
import sys

from case import NEW_TOKENS, PROMPT_TOKENS

file, threads, phase = sys.argv[1:]
sizes = f"-p {PROMPT_TOKENS} -n 0" if phase == "prefill" else f"-p 0 -n {NEW_TOKENS - 1} -d {PROMPT_TOKENS}"
# llama-server uses flash attention by default, and llama-bench does not.
as_the_server = "-fa 1 -dev none -ngl 0 -mmp 0"
command = ["llama-bench", "-m", file, "-t", threads, *sizes.split(), *as_the_server.split(), "-r", "1", "-o", "json"]

for _ in sys.stdin:
    (test,) = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    print(test["avg_ts"], flush=True)
