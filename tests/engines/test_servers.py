"""The engine `openai` is tested against real servers, and against a double for what they cannot be made to do."""

import contextlib
import json
import random
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from server_double import Behaviour, serving
from support import BIN, BURST, ONCE, cases_of, free_port, real_server, write

from benchtrack.engines.generation import Generation
from benchtrack.engines.openai_client import key_variable_for, without_keys
from benchtrack.engines.openai_reply import Chunk, Reply, without_bursts
from benchtrack.workloads.inference.figures import text_figures

CASE = ("--context-lengths", 40, "--max-new-tokens", 8)


def reply_of(times, texts, total, so_far=None, **usage):
    chunks = [Chunk(*one) for one in zip(times, texts, so_far or [None] * len(times), strict=True)]
    return Reply(chunks, times[-1], usage={"prompt_tokens": 100, "completion_tokens": total, **usage})


def figures_of(*replies):
    return text_figures([Generation([reply.arrivals().steps for reply in replies], [100] * len(replies))])


@pytest.mark.parametrize(
    ("reply", "is_exact"),
    [
        (reply_of([200, 220, 240, 260], ["a", "long one", "b", "c"], 4), True),
        (reply_of([200, 280, 360, 440], ["abcd"] * 4, 16), False),
        (reply_of([200, 280, 360], ["a", "abcd", "abcd"], 9), False),
        (reply_of([200, 220, 360], ["a long one", "b", "c"], 9, so_far=[1, 2, 9]), True),
        (reply_of([200, 220, 240], "abc", 53, completion_tokens_details={"reasoning_tokens": 50}), True),
    ],
)
def test_tokens_are_counted_and_not_chunks(reply, is_exact):
    figures = figures_of(reply)
    assert (figures["ttft_ms"], figures["decode_tokens_per_s"], reply.arrivals().is_exact) == (200, 50, is_exact)


def streamed(*choices, total, finish_reason="length"):
    """Returns the reply of a stream with a chunk every 20 ms from 200 ms on."""
    reply = Reply()
    for place, choice in enumerate([*choices, {"finish_reason": finish_reason}]):
        reply.add({"choices": [choice], "usage": choice.get("usage")}, 200 + 20 * place)
    reply.usage = {"prompt_tokens": 100, "completion_tokens": total}
    return reply


ROLE = {"delta": {"role": "assistant", "content": ""}}
WORD = {"delta": {"content": "a"}}
LONG_WORD = {"delta": {"content": " extraordinarily"}}
CALL = {"delta": {"tool_calls": [{"function": {"name": "rain"}}]}}


@pytest.mark.parametrize(
    ("reply", "usually_hidden", "first_step", "hidden"),
    [
        (streamed({"text": ""}, {"text": ""}, {"text": "a"}, total=3), None, (200, 1), 0),
        (streamed(ROLE, WORD, WORD, total=3, finish_reason="stop"), 0, (220, 1), 0),
        (streamed(ROLE | {"usage": {"completion_tokens": 1}}, total=1), None, (200, 1), 0),
        (streamed(LONG_WORD, WORD, WORD, total=5), 0, (200, 1), 0),
        (streamed(WORD, WORD, WORD, total=5), 2, (200, 3), 2),
        (streamed(WORD, WORD, WORD, total=3), 2, (200, 1), 0),
        (streamed(WORD, WORD, total=20), None, (200, 10), None),
        (streamed(CALL, total=20, finish_reason="tool_calls"), 0, (200, 20), None),
        (streamed(total=8), 0, (200, 8), 7),
    ],
)
def test_tokens_without_a_text_are_placed_where_they_came(reply, usually_hidden, first_step, hidden):
    arrivals = reply.arrivals(usually_hidden)
    assert (arrivals.steps[0], arrivals.hidden_tokens) == (first_step, hidden)


@pytest.mark.parametrize(("times", "rate"), [([500, 500.01, 500.02, 500.03], None), ([220, 220.01, 260, 260.01], 50)])
def test_a_buffered_stream_gives_no_absurd_rate(times, rate):
    steps = without_bursts(reply_of(times, "abcd", 4).arrivals().steps)
    assert text_figures([Generation([steps], [9])]).get("decode_tokens_per_s") == pytest.approx(rate)


def test_a_server_that_answers_one_after_another_is_not_credited_with_a_batchs_rate():
    first, second = (reply_of([start, start + 20, start + 40], "abc", 3) for start in (100, 300))
    assert (figures_of(first, second)["decode_tokens_per_s"], figures_of(first, first)["decode_tokens_per_s"]) == (
        50,
        100,
    )
    assert (figures_of(first, second)["ttft_ms"], figures_of(first, second)["total_ms"]) == (300, 340)


@given(
    chunks=st.lists(st.tuples(st.text(max_size=9), st.none() | st.integers(0, 30)), max_size=9),
    total=st.integers(1, 30),
    usually_hidden=st.none() | st.integers(0, 8),
    has_ended=st.booleans(),
)
def test_the_steps_of_any_stream_have_all_its_tokens_in_order(chunks, total, usually_hidden, has_ended):
    timed = [Chunk(place, *one) for place, one in enumerate(chunks)]
    reply = Reply(timed, 10, has_ended_by_itself=has_ended, usage={"completion_tokens": total})
    steps = reply.arrivals(usually_hidden).steps
    assert sum(step.tokens for step in steps) == total and min(step.tokens for step in steps) > 0
    assert steps == sorted(steps)


def measure(cli, *behaviours, options=CASE, code=0):
    with contextlib.ExitStack() as stack:
        urls = [stack.enter_context(serving(one)) for one in behaviours]
        return cli.measure("inference", "--model", ",".join(urls), *options, *ONCE[:2], "--device", "cpu", code=code)


@pytest.mark.slow
def test_a_batch_is_concurrent_requests_that_no_cache_has(cli):
    how = Behaviour(first_ms=200, token_ms=10)
    (run,) = measure(cli, how, options=(*CASE, "--batch-sizes", 3))
    metrics, timed = run["cases"][0]["metrics"], [one for one in how.requests if one["max_tokens"] == 8]
    assert (metrics["prompt_tokens"], metrics["new_tokens"], metrics["cached_prompt_tokens"]) == (40, 8, 0)
    assert metrics["ttft_ms"] >= 200 and metrics["total_ms"] >= 270 and how.most_at_once >= 3
    assert len({tuple(one["words"][:6]) for one in timed}) == len(timed) >= 12 and all(
        one["ignore_eos"] for one in timed
    )
    assert "peak_memory_mib" not in metrics and "threads" not in run["config"] and not run["metrics"]
    assert (run["config"]["prefix_cache"], run["config"]["device"]) == ("on", "a server")
    assert "does not tell its memory" in cli.last.out


@pytest.mark.slow
def test_each_fault_fails_its_case_with_the_cause(cli, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "swordfish")
    causes = {
        "429 Too Many Requests, a rate limit (retry after 7): not now": Behaviour(fault="429"),
        "500 Internal Server Error: not now": Behaviour(fault="500"),
        "307 Temporary Redirect": Behaviour(fault="307"),
        "the stream broke off after 1 chunks": Behaviour(fault="break"),
        "reported an error: the engine died": Behaviour(fault="error"),
        "has no usage": Behaviour(has_usage=False),
        "took 39 of 40 prompt tokens from a cache": Behaviour(claims_cache=True),
        "cuts prompts at 20 tokens": Behaviour(longest_prompt=20),
        "--api-key-env NAME: the server answered 401 Unauthorized: wrong key: ***": Behaviour(key="another"),
        "the server has one, two; name the model": Behaviour(models=("one", "two")),
    }
    good, *runs = measure(cli, Behaviour(key="swordfish"), *causes.values())
    assert good["cases"][0]["status"] == "ok" and "swordfish" not in Path("out.json").read_text() + cli.last.err
    for cause, run in zip(causes, runs, strict=True):
        assert run["cases"][0]["status"] == "failed" and cause in run["cases"][0]["reason"]
    (run,) = cli.measure("inference", "--model", f"http://127.0.0.1:{free_port()}", *ONCE, code=3)
    assert "cannot reach 127.0.0.1" in run["cases"][0]["reason"]


@pytest.mark.slow
def test_reasoning_counts_and_a_short_reply_is_other_work(cli):
    chat = Behaviour(has_completions=False, reasoning=5)
    prompts = write("prompts.txt", "What is rain?\n")
    behaviours = chat, replace(chat, hides_reasoning=True, requests=[]), Behaviour(ends_after=4, chunk_tokens=2)
    shown, hidden, short = measure(cli, *behaviours, options=(*CASE, "--prompts", prompts))
    assert [cases_of(run)["prompts"]["metrics"]["new_tokens"] for run in (shown, hidden, short)] == [8, 8, 4]
    assert cases_of(shown)["ctx40-b1"]["metrics"]["prompt_tokens"] == 40
    assert json.loads(shown["outputs"]["replies"]["values"])[0]["text"] == " rain" * 3
    assert ["reasoning" in " ".join(run["notes"]) for run in (shown, hidden)] == [False, True]
    assert "token_latency_p50_ms" not in cases_of(short)["prompts"]["metrics"] and "estimated" in " ".join(
        short["notes"]
    )
    assert "different work (new_tokens)" in " ".join(cli.last.out.split())


@pytest.mark.slow
def test_decoding_never_counts_as_prefill(cli):
    pace = {"first_ms": 20, "token_ms": 60}
    hiding = {"reasoning": 10, "hides_reasoning": True, "has_completions": False, **pace}
    serial = Behaviour(**pace, slots=1)
    behaviours = serial, Behaviour(**hiding), Behaviour(**hiding, counts_reasoning=False)
    options = "--context-lengths", 40, "--max-new-tokens", 12, "--batch-sizes", 2, *ONCE[2:6]
    runs = measure(cli, *behaviours, options=options)
    queued, counted, uncounted = (run["cases"][0]["metrics"] for run in runs)
    # Ten tokens take 600 ms, and the two prompts 40 ms.
    assert (
        queued["ttft_ms"] > 600 and queued["prefill_tokens_per_s"] > 80 / 0.6 and "OLLAMA_NUM" in str(runs[0]["notes"])
    )
    assert max(counted["ttft_ms"], uncounted["ttft_ms"]) < 600 < min(counted["total_ms"], uncounted["total_ms"])
    assert "decode_tokens_per_s" in counted and "decode_ms" not in counted
    assert "decode_tokens_per_s" not in uncounted and "no decode rate" in str(runs[2]["notes"])


@pytest.mark.slow
def test_a_server_that_needs_max_completion_tokens_gets_it(cli):
    new = {"limit_field": "max_completion_tokens", "has_completions": False}
    reasoner = Behaviour(**new, fewest_tokens=16, takes_greedy=False, reasoning=14, hides_reasoning=True)
    options = "--context-lengths", 40, "--max-new-tokens", 16, *ONCE[2:6]
    *taking, greedy = measure(
        cli, Behaviour(**new), Behaviour(**new, ignores_other_limit=True), reasoner, options=options
    )
    assert [run["cases"][0]["metrics"]["new_tokens"] for run in taking] == [16, 16]
    assert greedy["cases"][0]["status"] == "unsupported" and "--temperature 1" in greedy["cases"][0]["reason"]
    (run,) = measure(cli, reasoner, options=(*options, "--temperature", 1))
    metrics = run["cases"][0]["metrics"]
    assert metrics["new_tokens"] == 16 and not {"ttft_ms", "prefill_tokens_per_s"} & metrics.keys()
    assert "the first token cannot be timed" in " ".join(cli.last.out.split())


@pytest.mark.slow
def test_own_prompts_are_checked_like_filler_and_their_replies_are_to_the_prompts_as_written(cli):
    tools = [{"type": "function", "function": {"name": "rain", "description": "Says if it rains."}}]
    chats = [{"prompt": "Rain?"}, {"messages": [{"role": "user", "content": "rain " * 50}], "tools": tools}]
    options = *CASE, "--prompts", write("p.jsonl", "\n".join(map(json.dumps, chats))), *ONCE[2:6]
    roomy = Behaviour(longest_prompt=64)
    runs = measure(cli, roomy, Behaviour(longest_prompt=50), Behaviour(longest_prompt=44), options=options)
    assert [[case["status"] for case in run["cases"]] for run in runs] == [["ok"] * 2, ["failed", "ok"], ["failed"] * 2]
    assert "line 2: the server cuts prompts at 50 tokens" in cases_of(runs[1])["prompts"]["reason"]
    timed, written = [one for one in roomy.requests if one["max_tokens"] == 8 and "tools" in one]
    assert timed["ignore_eos"] and timed["tools"] != tools and timed["messages"] != chats[1]["messages"]
    assert "ignore_eos" not in written and (written["tools"], written["messages"]) == (tools, chats[1]["messages"])


@pytest.mark.slow
def test_a_server_that_never_ends_its_answer_times_out(cli):
    runs = measure(
        cli, Behaviour(), Behaviour(stalls="comments"), Behaviour(stalls="bytes"), options=(*CASE, "--timeout", 2)
    )
    assert [run["cases"][0]["status"] for run in runs] == ["ok", "timeout", "timeout"]


@pytest.mark.slow
def test_no_part_of_a_key_that_a_server_repeats_is_shown_or_stored(cli, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", key := random.Random(0).randbytes(32).hex())
    behaviours = [Behaviour(says_key=place) for place in ("reply", "refusal", "event")]
    runs = measure(cli, *behaviours, Behaviour(models=(key,)), options=(*CASE, "--prompts", write("p.txt", "Key?")))
    assert json.loads(runs[0]["outputs"]["replies"]["values"])[0]["text"] == "***"
    assert [run["cases"][0]["status"] for run in runs] == ["ok", "failed", "failed", "ok"]
    everything = cli.last.out + cli.last.err + "".join(file.read_text() for file in Path().rglob("*.json"))
    assert [start for start in range(56) if key[start : start + 8] in everything] == []


def test_a_placeholder_for_a_key_is_not_masked_in_names_and_replies(monkeypatch):
    monkeypatch.setattr("benchtrack.spec.secrets.known", {"test", "a-real-key"})
    assert without_keys("llama3:latest a-real-key") == "llama3:latest ***"


@pytest.mark.parametrize(
    ("url", "base_url", "gets_it"),
    [
        ("https://api.openai.com/v1", "", True),
        ("http://api.openai.com/v1", "", False),
        ("https://api.openai.com.example.invalid/v1", "", False),
        ("http://localhost:8000/v1", "", True),
        ("http://127.0.0.2:8000/v1", "", True),
        ("http://[::1]:8000/v1", "", True),
        ("http://127.0.0.1.example.invalid/v1", "", False),
        ("http://gpu.invalid:8000/v1", "", False),
        ("http://GPU.invalid:8000/v1", "http://gpu.invalid:8000/v1", True),
        ("http://gpu.invalid/v1", "https://gpu.invalid/v1", False),
        ("https://other.invalid/v1", "https://gpu.invalid/v1", False),
    ],
)
def test_where_the_default_key_goes(monkeypatch, url, base_url, gets_it):
    monkeypatch.setenv("OPENAI_BASE_URL", base_url)
    assert key_variable_for(url, None) == ("OPENAI_API_KEY" if gets_it else None)
    assert key_variable_for(url, "MINE") == "MINE"


@pytest.mark.slow
def test_each_server_gets_only_its_own_key_whose_variable_is_in_no_identity(cli, monkeypatch):
    for name in ("OPENAI_API_KEY", "FIRST", "SECOND"):
        monkeypatch.setenv(name, f"key-{name}")
    with serving(first := Behaviour()) as one, serving(second := Behaviour()) as other:
        variants = f"model={one};api_key_env=FIRST|model={other};api_key_env=SECOND"
        named, _ = cli.measure("inference", "--variant", variants, *CASE, *ONCE)
        assert (set(first.keys), set(second.keys)) == ({"key-FIRST"}, {"key-SECOND"})
        assert "--api-key-env FIRST" in cli.refusal("compare", "out.json", "--rerun")
        (plain,) = cli.measure("inference", "--model", one, *CASE, *ONCE)
        assert (plain["settings_id"], plain["full_name"]) == (named["settings_id"], named["full_name"])
        assert "key-FIRST" not in cli.refusal("run", "inference", "--model", one, "--api-key-env", "key-FIRST")
    assert "would be ignored" in cli.refusal("run", "inference", "--api-key-env", "FIRST")


@pytest.mark.slow
def test_a_files_url_gets_the_key_only_with_consent(cli):
    measure(cli, Behaviour(), Behaviour())
    assert "--trust-stored-code" in cli.refusal("compare", "out.json", "--rerun")


def measure_real_server(cli, server, path=""):
    """Returns its run, having checked that the server counted the tokens that were asked for."""
    options = *CASE, "--batch-sizes", "1,2", "--prompts", write("prompts.txt", "What is rain?\nAnd snow?\n")
    with server as url:
        (run,) = cli.measure("inference", "--model", url + path, *options, *ONCE)
    metrics = {name: case["metrics"] for name, case in cases_of(run).items()}
    assert [metrics[name].get("prompt_tokens") for name in ("ctx40-b1", "ctx40-b2")] == [40, 40], run["cases"]
    assert [metrics[name].get("new_tokens") for name in ("ctx40-b1", "ctx40-b2", "prompts-b2")] == [8, 8, 8]
    return run


@pytest.mark.slow
def test_llama_server(cli, peaked_gguf):
    server = real_server("llama-server", "-m", peaked_gguf, "-t", 1, "-np", 2, "-c", 512, "--offline")
    assert measure_real_server(cli, server)["config"]["prefix_cache"] == "off"


@pytest.mark.services
def test_transformers_serve(cli, peaked_model):
    server = real_server(BIN / "transformers", "serve", peaked_model, "--device", "cpu", "--dtype", "float32")
    assert measure_real_server(cli, server, "/v1/")["config"]["prefix_cache"] == "not reported"


@pytest.mark.services
def test_serve_on_transformers_serve_with_continuous_batching(cli, peaked_model):
    batching = "--continuous-batching", "--cb-block-size", 32, "--cb-num-blocks", 64, "--cb-max-batch-tokens", 128
    with real_server(
        BIN / "transformers", "serve", peaked_model, "--device", "cpu", "--dtype", "float32", *batching
    ) as url:
        (run,) = cli.measure("serve", "--model", url, *BURST)
    metrics = run["cases"][0]["metrics"]
    assert (metrics["prompt_tokens"], metrics["new_tokens"], metrics["failed_share"]) == (64, 24, 0)
