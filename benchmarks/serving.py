"""Checks the load generator: how late it is at 200 requests a second, and its percentiles against guidellm's.

python benchmarks/serving.py client
python benchmarks/serving.py guidellm PROGRAM   (PROGRAM is `guidellm` in an environment of its own)
python benchmarks/serving.py clock              (its times against llama-server's own, for the same requests)

It needs Linux and two cores: one for the server and one for the client. All traffic is on loopback.
"""

import contextlib
import gc
import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np
from case import MODEL

from benchtrack.engines.http import import_aiohttp
from benchtrack.engines.load import Limits, Load
from benchtrack.engines.load_generator import open_loop
from benchtrack.engines.openai_client import Client, Prompt
from benchtrack.engines.openai_reply import Reply
from benchtrack.workloads.serve.prober import poisson_arrivals_ms

sys.path.append(str(Path(__file__).parent.parent / "tests"))

SERVER_CORE, CLIENT_CORE = sorted(os.sched_getaffinity(0))[:2]
TRIALS = 3
TIMEOUT_S = 60

CLIENT_RATE = 200
CLIENT_SECONDS = 15
CLIENT_NEW_TOKENS = 32

PEER_RATE = 1
PEER_REQUESTS = 35
PEER_PROMPT_TOKENS = 16
PEER_NEW_TOKENS = 8
# These are guidellm's names for a request's figures, by ours.
PEER_FIGURES = {"ttft_ms": "time_to_first_token_ms", "tpot_ms": "inter_token_latency_ms"}
OFFLINE = {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "DO_NOT_TRACK": "1", "NO_PROXY": "*"}


@contextlib.contextmanager
def on_its_own_core(server: contextlib.AbstractContextManager[str]) -> Iterator[str]:
    os.sched_setaffinity(0, {SERVER_CORE})
    with server as url:
        os.sched_setaffinity(0, {CLIENT_CORE})
        import_aiohttp()
        gc.freeze()  # as a worker does
        yield url


def send(client: Client, prompts: list[Prompt], due_ms: list[float], new_tokens: int) -> Load:
    load = open_loop(client, prompts, due_ms, new_tokens, {}, Limits(in_flight=512))
    assert [request.new_tokens for request in load.requests] == [new_tokens] * len(prompts), load.stop
    return load


def lateness(load: Load) -> str:
    sending, reading = (np.percentile(lags, 99) for lags in (load.send_lags_ms, load.read_lags_ms))
    return f"p99 lateness {sending:.1f} ms in sending and {reading:.1f} ms in reading"


def client() -> None:
    from server_double import Behaviour, serving_apart

    count = CLIENT_RATE * CLIENT_SECONDS
    with on_its_own_core(serving_apart(Behaviour(first_ms=100, token_ms=20))) as url:
        for seed in range(TRIALS):
            due_ms = poisson_arrivals_ms(str(seed), CLIENT_RATE, count)
            prompts = [{"prompt": f"{seed} {number}" + " rain" * 126} for number in range(count)]
            start_s = time.process_time()
            load = send(Client(url, TIMEOUT_S), prompts, due_ms, CLIENT_NEW_TOKENS)
            busy = (time.process_time() - start_s) * 1000 / load.duration_ms
            rate = count * 1000 / max(request.sent_ms for request in load.requests)
            print(f"{rate:.0f} a second, {load.most_in_flight} in flight, {busy:.0%} of a core: {lateness(load)}")


@contextlib.contextmanager
def llama_server() -> Iterator[Client]:
    """Enters a temporary folder, and yields a client for a llama-server with four slots and no cache."""
    from gguf_files import save_gguf
    from support import real_server

    flags = "--threads", 1, "--parallel", 4, "--ctx-size", 1024, "--cache-ram", 0, "--no-cache-prompt", "--offline"
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        server = real_server("llama-server", "--model", save_gguf(MODEL, "q8.gguf", "Q8_0"), *flags)
        with on_its_own_core(server) as url:
            own_client = Client(f"{url}/v1", TIMEOUT_S)
            own_client.explore()
            yield own_client


def clock() -> None:
    """Compares the times of the same requests, so the machine's speed does not matter."""
    add = Reply.add
    timings = {}  # by a reply's number of prompt tokens, which differs for each

    def add_and_keep_timings(reply: Reply, event: dict[str, Any], ms: float) -> None:
        add(reply, event, ms)
        if event.get("usage"):
            timings[reply.prompt_tokens] = event["timings"]

    count = PEER_REQUESTS
    prompts = [{"prompt": "a" + " rain" * number} for number in range(count)]
    with llama_server() as own_client, mock.patch.object(Reply, "add", add_and_keep_timings):
        load = send(own_client, prompts, poisson_arrivals_ms("clock", PEER_RATE, count), PEER_NEW_TOKENS)
    pairs = [(request, timings[request.prompt_tokens]) for request in load.requests]
    # A request that arrives during another's step waits for its end, which the server's clock leaves out.
    alone = [pair for pair in pairs if not any(one.due_ms < pair[0].due_ms < one.ended_ms for one in load.requests)]
    ratios = {
        "the first token on an idle server": [request.ttft_ms / own["prompt_ms"] for request, own in alone],
        "the other tokens": [(request.last_ms - request.first_ms) / own["predicted_ms"] for request, own in pairs],
    }
    print(f"{load.most_in_flight} in flight, {lateness(load)}")
    for name, found in ratios.items():
        low, median, high = np.percentile(found, [0, 50, 100])
        print(f"{name}, over the server's time: {median:.3f}, from {low:.3f} to {high:.3f} in {len(found)} requests")


def run_guidellm(program: str, url: str, seed: int) -> list[dict[str, Any]]:
    """Returns its records of the requests, in the order in which it sent them."""
    options = {
        "--backend": f"kind=openai_http,target={url},model=m,request_format=/v1/completions",
        "--profile": f"kind=poisson,rate={PEER_RATE}",
        "--constraint": f"kind=max_requests,count={PEER_REQUESTS}",
        "--tokenizer": "kind=hf_auto,model=tokenizer",
        "--data": f"kind=synthetic_text,prompt_tokens={PEER_PROMPT_TOKENS},output_tokens={PEER_NEW_TOKENS}",
        "--seed": f"kind=static,value={seed}",
        "--output": "kind=json,path=peer.json",
    }
    # Its default of ten processes would be late on one core.
    variables = os.environ | OFFLINE | {"PYTHONPATH": "", "GUIDELLM__MAX_WORKER_PROCESSES": "1"}
    command = [program, "run", *itertools.chain(*options.items()), "--disable-console-interactive"]
    subprocess.run(command, env=variables, check=True, stdout=subprocess.DEVNULL)
    records = json.loads(Path("peer.json").read_text())["benchmarks"][0]["requests"]["successful"]
    assert len(records) == PEER_REQUESTS
    return sorted(records, key=lambda record: record["request_start_time"])


def print_ratios(title: str, ours: list[Any], theirs: list[dict[str, Any]], percents: tuple[int, ...]) -> None:
    for name, peer_name in PEER_FIGURES.items():
        for percent in percents:
            own = np.percentile([getattr(request, name) for request in ours], percent)
            peer = np.percentile([record[peer_name] for record in theirs], percent)
            print(f"{title}: {name} p{percent} is {own:.1f} for its {peer:.1f}: {own / peer:.3f}", flush=True)


def guidellm(program: str) -> None:
    """Repeats guidellm's prompts at its times, since other arrivals would change a percentile by more than a tool."""
    import transformers

    program = os.path.abspath(program)
    ours = []
    theirs = []
    with llama_server() as own_client:
        transformers.AutoTokenizer.from_pretrained(MODEL).save_pretrained("tokenizer")
        for seed in range(TRIALS):
            records = run_guidellm(program, own_client.url.removesuffix("/v1"), seed)
            prompts = [{"prompt": json.loads(record["request_args"])["body"]["prompt"]} for record in records]
            due_ms = [1000 * (one["request_start_time"] - records[0]["request_start_time"]) for one in records]
            load = send(own_client, prompts, due_ms, PEER_NEW_TOKENS)
            print(f"trial {seed}: {load.most_in_flight} in flight, {lateness(load)}")
            print_ratios(f"trial {seed}", load.requests, records, (50, 90))
            ours += load.requests
            theirs += records
    print_ratios("all trials", ours, theirs, (50, 90, 95))


if __name__ == "__main__":
    {"client": client, "guidellm": guidellm, "clock": clock}[sys.argv[1]](*sys.argv[2:])
