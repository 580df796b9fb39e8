"""Files of texts and prompts with their labels, as people and their tools save them."""

import csv
import json
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet
import pytest
from encoders import save_bert
from hypothesis import given
from hypothesis import strategies as st
from support import ONCE, write

from benchtrack.results.result_file import read_result_file
from benchtrack.spec.errors import BadInput
from benchtrack.spec.example import Example
from benchtrack.workloads.forward import MAX_INPUTS
from benchtrack.workloads.forward.labels import ModelLabels
from benchtrack.workloads.inputs import file_records, labels, parquet_file, records
from benchtrack.workloads.inputs.csv_file import list_in_cell
from benchtrack.workloads.inputs.examples import PROMPTS, TEXTS, read_inputs

REVIEWS = [('Good, really "good"', "positive"), ("Déjà vu; dull\nand long", "negative"), ("NA", "None")]
TABLE = 'review,mood\n"Good, really ""good""",positive\n"Déjà vu; dull\nand long",negative\nNA,None\n'
USER = {"role": "user", "content": "Hi"}
ASSISTANT = {"role": "assistant", "content": "Hello"}
SYSTEM = {"role": "system", "content": "Be brief"}


def read(name, text=None, text_column=None, label_column=None, kind=TEXTS):
    if text is not None:
        Path(name).write_bytes(text.encode())
    return read_inputs(kind, name, text_column, label_column)


def values(found):
    return [record.value for record in found.inputs]


def labelled(found):
    return [(*example.input, example.label) for example in found.labelled.examples]


def prompt_example(record, label_column, text_column=None):
    (example,) = read("q.jsonl", json.dumps(record), text_column, label_column, PROMPTS).labelled.examples
    return example


# Formats


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("name", ["p.jsonl", "p.txt"])
def test_a_file_reads_alike_however_it_was_saved(name, encoding, ending):
    lines = ["", '{"prompt": "Déjà vu"}  ', " ", '{"messages": [{"role": "user", "content": "“Hi”"}]}', "", ""]
    Path(name).write_bytes(ending.join(lines).encode(encoding))
    assert read_inputs(PROMPTS, name).inputs == [
        (2, {"prompt": "Déjà vu"}),
        (4, {"messages": [{"role": "user", "content": "“Hi”"}], "tools": None}),
    ]


@pytest.mark.parametrize(
    ("name", "method", "options"),
    [
        ("r.csv", "to_csv", {}),
        ("r.CSV", "to_csv", {"sep": ";", "index": False, "lineterminator": "\r\n", "encoding": "utf-8-sig"}),
        ("r.csv", "to_csv", {"sep": "|", "quoting": csv.QUOTE_ALL}),
        ("r.tsv", "to_csv", {"sep": "\t", "index": False}),
        ("r.txt", "to_csv", {"sep": "\t", "encoding": "utf-16"}),
        ("r.parquet", "to_parquet", {}),
        ("r.json", "to_json", {}),
        ("r.json", "to_json", {"orient": "records", "indent": 2}),
        ("r.json", "to_json", {"orient": "table"}),
        ("r.txt", "to_json", {"orient": "records"}),
        ("r.jsonl", "to_json", {"orient": "records", "lines": True}),
    ],
)
def test_every_format_gives_the_same_examples(name, method, options):
    getattr(pd.DataFrame(REVIEWS, columns=["review", "mood"]), method)(name, **options)
    found = read(name, None, "review", "mood")
    assert labelled(found) == REVIEWS
    assert found.labelled.sha256 == read("plain.csv", TABLE, "review", "mood").labelled.sha256


@pytest.mark.parametrize(
    "text",
    [
        TABLE.replace("review,mood", " Review , MOOD "),
        TABLE.replace("positive\n", "positive\n\n,\n  \n") + ",,\n",
        TABLE.replace("mood\n", "mood,\n").replace("tive\n", "tive,\n"),
        TABLE.replace(",neg", ", neg"),
        TABLE.replace("NA,", "review,mood\nNA,"),
        '"Reviews" of May\n\n' + TABLE,
        "sep=,\n" + TABLE,
        "Exported,today\nBy,me\n" + TABLE,
    ],
)
def test_an_untidy_table_gives_the_same_examples(text):
    assert labelled(read("r.csv", text, "review", "mood")) == REVIEWS


def test_the_only_column_beside_the_label_is_the_text():
    assert labelled(read("r.csv", "Title\n" + TABLE, None, "mood")) == REVIEWS
    with pytest.raises(BadInput, match=r"line 2: expected .* it has the keys 'id'"):
        read("r.jsonl", '{"id": "a", "text": "fine", "y": 1}\n{"id": "b", "y": 0}', None, "y")


def test_an_example_has_the_place_at_which_an_editor_shows_it():
    found = read("r.csv", "Title\n\n" + TABLE, "review", "mood").labelled
    assert [example.place for example in found.examples] == ["line 4", "line 5", "line 7"]
    assert found.notes == ["--inputs: line 3 is the header, and what is above it is passed over"]
    (example,) = read("r.json", '[{"text": "a", "y": 0}]', None, "y").labelled.examples
    assert (example.place, example.label) == ("record 1", 0)


CELLS = st.text(st.sampled_from("ab ,;|\"'\n\\é"), min_size=1, max_size=8).map(str.strip).filter(bool)


@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=5), st.sampled_from(",;|\t"))
def test_any_text_survives_a_table(rows, separator):
    with open("r.csv", "w", newline="", encoding="utf-8") as file:
        csv.writer(file, delimiter=separator).writerows([("text", "label"), *rows])
    assert labelled(read("r.csv", None, None, "label")) == rows


@given(st.lists(st.text(min_size=1).filter(str.strip), min_size=1, max_size=5), st.booleans(), st.booleans())
def test_any_text_survives_json(texts, escapes, as_array):
    lines = [json.dumps({"text": one}, ensure_ascii=escapes) for one in texts]
    text = f"[{','.join(lines)}]" if as_array else "\n".join(lines)
    assert values(read("f.json", text)) == [[one] for one in texts]


@pytest.mark.parametrize("texts", [['"Great" film', "dull"], ['"it starts', "between", 'it ends"'], ['"open', "b"]])
def test_a_quote_in_a_tsv_file_without_quoting_swallows_no_row(texts):
    text = "sentence\tlabel\n" + "".join(f"{one}\t1\n" for one in texts)
    assert labelled(read("glue.tsv", text, None, "label")) == [(one, "1") for one in texts]


def test_a_table_without_a_header_is_read_by_numbers():
    found = read("dev.tsv", "dull , long\t0\nfine , short\t1\n", "1", "2")
    assert labelled(found) == [("dull , long", "0"), ("fine , short", "1")]
    assert "the first row is an example" in found.labelled.notes[0]


@pytest.mark.parametrize(
    ("text", "columns", "cause"),
    [
        (TABLE, (None, None), "line 1: none of the columns 'review', 'mood' has a usual name"),
        (TABLE, ("reviews", "mood"), "no column 'reviews'; did you mean 'review'"),
        ("a;b\nx;y", ("a", "label"), "no column 'label', only 'a', 'b'"),
        ("dull\t0\nfine\t1", (None, None), "give the columns' numbers"),
        ("utterance,intent\nhi,greeting\nwhy,question", (None, None), "line 1: none of the columns 'utterance'"),
        ("text,kind\na,answer\nb,other", (None, "answer"), "line 1: there is no column 'answer'"),
        ("text,label\na,b", ("1", "2"), "line 1: it is a header"),
        ("a,b\nc,d", ("1", "3"), "has 2 columns, so none has the number 3"),
        ("text,label\nfine,1\ngood, really,1", (None, "label"), "line 3: it has 3 cells, and the table has 2"),
        ('text,label\n"open,1\nfine,1', (None, "label"), "line 2: its quotes do not match"),
        ("text,label\n,1", (None, "label"), 'line 2: "text" should be a text that is not empty'),
        ("text,label,label\na,1,0", (None, "label"), "two columns have the name 'label'"),
        ("text,label\na,\nb,", (None, "label"), "has no labels"),
        ("text,label\na,1", ("text", "Text"), "the model would see the answer"),
        ("a,b,c\n1,2,3", ("a,b,c", None), "one text or a pair"),
        ("```\ntext,label\na,1\n```", (None, None), "line 4: it is a code fence"),
        ("text,label\n", (None, None), "no rows below its header"),
        ("\n,,\n", (None, None), "is empty"),
    ],
)
def test_a_table_that_cannot_be_read_is_refused_with_the_cause(text, columns, cause):
    with pytest.raises(BadInput, match=cause):
        read("f.csv", text, *columns)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"prompt": "cut', "it is not JSON"),
        ('{"prompt": "a"} {"prompt": "b"}', "write one record to a line"),
        ('{"problem": "a"}', "has the keys 'problem'; name the one with the text in --text-column"),
        ('{"prompt": 3}', '"prompt" should be a text'),
        ('{"prompt": " "}', "not empty"),
        ('{"prompt": "\\ud800"}', "surrogate"),
        ('{"messages": []}', "not empty"),
        ('{"messages": [{"content": "a"}]}', '"role"'),
        ('{"messages": [{"role": "user", "content": [{"type": "image"}]}]}', "something else than text"),
        ('{"conversations": [{"from": "bob", "value": "a"}]}', "expected human, gpt or system"),
        ("[" * 100_000, "nested too deeply"),
        ("1" * 5000, "too many digits"),
        (f'"{"a" * 4_000_001}"', "the limit is 4,000,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_named_by_its_number(line, cause):
    with pytest.raises(BadInput, match=f"f.jsonl, line 3: .*{cause}"):
        read("f.jsonl", '{"prompt": "a"}\n\n' + line, kind=PROMPTS)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("f.txt", " \n\n", "is empty"),
        ("f.json", "[]", "is empty"),
        ("f.json", '[\n{"text": "a"},\n]', "not JSON .* at line 3"),
        ("f.txt", '{"text": "a",}\n{"text": "b"}', "line 1: it is not JSON"),
        ("f.parquet", "text\na", "cannot be read as Parquet"),
        ("f.xlsx", "PK", "save its sheet as CSV"),
        ("f.jsonl.gz", "", "unpack it"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(name, text, cause):
    with pytest.raises(BadInput, match=cause):
        read(name, text)


@pytest.mark.parametrize(
    ("module", "limit", "cause"),
    [
        (file_records, "MAX_RECORDS", "more than the limit of 2 records"),
        (labels, "MAX_EXAMPLES", "more than the limit of 2 labelled examples"),
    ],
)
@pytest.mark.parametrize(("name", "method"), [("f.csv", "to_csv"), ("f.json", "to_json"), ("f.pq", "to_parquet")])
def test_a_file_past_its_limits_is_refused(monkeypatch, module, limit, cause, name, method):
    getattr(pd.DataFrame({"text": list("abc"), "label": 1}), method)(name)
    monkeypatch.setattr(module, limit, 2)
    with pytest.raises(BadInput, match=cause):
        read(name, None, None, "label")


def test_a_small_parquet_file_that_unpacks_past_the_limit_is_refused(monkeypatch):
    pd.DataFrame({"text": ["a" * 1000] * 1000}).to_parquet("f.parquet")
    monkeypatch.setattr(parquet_file, "MAX_BYTES", 100_000)
    with pytest.raises(BadInput, match="once it is unpacked"):
        read("f.parquet")


# Files whose name does not tell their format


@pytest.mark.parametrize(
    "text",
    [
        "{name} wrote\n42",
        "Good, really\nDull, long\nFine, short\nSlow, but fair",
        "Translate this, text, or not\nWhy, then, not",
        "[INST] Hello [/INST]\nQ: why?",
        "text\nis a word",
    ],
)
def test_plain_lines_stay_lines_without_a_note(text):
    found = read("f.txt", text)
    assert (values(found), found.labelled.notes) == ([[line] for line in text.split("\n")], [])


@pytest.mark.parametrize(
    ("text", "count", "note"),
    [
        ('[\n  {\n    "text": "a"\n  },\n  {\n    "text": "b"\n  }\n]', 2, "is read as JSON"),
        ('{\n  "text": "a"\n}\n{\n  "text": "b"\n}', 2, "is read as JSON"),
        ('[\n  "a",\n  "b"\n]', 2, "is read as JSON"),
        ("id\ttext\n1\ta\n2\tb", 2, "is read as a table"),
        ("dull\t0\nfine\t1", 2, "looks like a table"),
        ("review,mood\ndull,0\nfine,1", 3, "looks like a table"),
        ("| review | mood |\n|---|---|\n| dull | 0 |", 3, "looks like a table"),
        ('// prompts\n{"text": "a"}\n{"text": "b"}', 3, "looks like JSON"),
        ("{'text': 'a'}\n{'text': 'b'}", 2, "looks like JSON or Python"),
        ("review,mood\ndull,0", 2, "looks like a table"),
        ("__label__bad dull\n__label__good fine", 2, "looks like the format of fastText"),
        ("- text: a\n- text: b", 2, "looks like YAML"),
        ("<items>\n<text>a</text>\n</items>", 3, "looks like XML"),
    ],
)
def test_structured_text_is_never_taken_line_by_line_without_a_word(text, count, note):
    found = read("f.txt", text)
    assert len(found.inputs) == count and note in found.labelled.notes[0]


# Records


def test_pairs_are_read():
    for keys in (("text", "text_pair"), ("Query", "Document"), ("query", "text"), ("premise", "hypothesis")):
        assert records.as_texts(dict(zip(keys, "ab", strict=True))) == ["a", "b"]
    assert read("f.txt", '["a", "b"]\n\ufeff["c", "d"]').inputs == [(1, ["a", "b"]), (2, ["c", "d"])]
    assert values(read("f.csv", 'x,"y, too"\nb,a', '"y, too",x')) == [["a", "b"]]
    assert values(read("f.json", '["a", "b"]')) == [["a", "b"]]
    assert values(read("f.json", '["a", "b"]', kind=PROMPTS)) == [{"prompt": "a"}, {"prompt": "b"}]


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        ({"conversations": [{"from": "human", "value": "Hi"}, {"from": "gpt", "value": "Hello"}]}, [USER, ASSISTANT]),
        ({"system": "Be brief", "conversations": [{"from": "human", "value": "Hi"}], "tools": ""}, [SYSTEM, USER]),
        ({"prompt": [USER]}, [USER]),
        ({"messages": json.dumps([SYSTEM, USER])}, [SYSTEM, USER]),
        ([SYSTEM, USER], [SYSTEM, USER]),
        ({"instruction": "Hi", "system": "Be brief", "history": [["Hi", "Hello"]]}, [SYSTEM, USER, ASSISTANT, USER]),
        ({"instruction": "Add", "input": "1 2", "output": "3", "text": "Add 1 2. Response: 3"}, "Add\n\n1 2"),
        ({"Instruction": "Add", "input": "", "output": "3"}, "Add"),
        ({"question": "Who?", "context": "Anna came."}, "Anna came.\n\nWho?"),
    ],
)
def test_chat_sharegpt_and_alpaca_records_become_prompts(record, expected):
    prompt = {"prompt": expected} if isinstance(expected, str) else {"messages": expected, "tools": None}
    for document in (record, [record]):
        assert values(read("p.json", json.dumps(document), kind=PROMPTS)) == [prompt]


def test_parquet_adds_no_empty_fields_to_messages():
    pyarrow.parquet.write_table(pa.table({"messages": [[USER, ASSISTANT | {"name": "bot"}]]}), "p.parquet")
    assert values(read("p.parquet", kind=PROMPTS))[0]["messages"][0] == USER


# Labels


def test_an_unused_label_column_is_mentioned_and_nothing_is_scored():
    found = read("f.csv", "text,Label,answer\na,1,2\nb,0,3").labelled
    assert found.notes == ["--inputs: the column 'Label' is not used; --label-column Label measures accuracy by it"]
    assert (found.examples, found.sha256) == ([], "")
    assert not read("f.csv", "answer\na", "answer").labelled.notes


def test_an_input_without_a_label_is_timed_and_counted_but_not_scored():
    labels = ["0", "false", "[]", "null", "NaN", '" "']
    found = read("f.jsonl", "\n".join(f'{{"text": "a", "y": {label}}}' for label in labels) + '\n"a"', None, "y")
    assert (len(found.inputs), labelled(found)) == (7, [("a", 0), ("a", False), ("a", [])])
    assert found.labelled.notes == ["--inputs: 4 of 7 inputs have no label and are not scored (the first is line 4)"]


def test_the_label_is_no_part_of_the_input():
    assert prompt_example({"question": "Who?", "text": "Anna"}, "text").input == {"prompt": "Who?"}
    assert labelled(read("f.csv", "question,context\nWho?,Anna", None, "context")) == [("Who?", "Anna")]


@pytest.mark.parametrize(
    ("record", "column", "label", "choices"),
    [
        ({"messages": [USER, ASSISTANT]}, "messages", "Hello", []),
        ({"question": "?", "answers": {"text": ["a", "b"], "answer_start": [0, 4]}}, "answers", ["a", "b"], []),
        ({"question": "?", "choices": [4, 5], "answer": 1}, "answer", 1, ["4", "5"]),
        ({"question": "?", "choices": {"text": ["x", "y"], "label": ["1", "2"]}, "key": "1"}, "key", "x", ["x", "y"]),
        ({"question": "?", "Choices": {"A": "x", "B": "y"}, "answer": "B"}, "answer", "y", ["x", "y"]),
    ],
)
def test_answers_and_choices_are_read_as_datasets_have_them(record, column, label, choices):
    example = prompt_example(record, column)
    assert (example.label, example.choices) == (label, choices)


def test_choices_that_are_no_list_are_refused():
    with pytest.raises(BadInput, match='line 2: "choices" should be a list'):
        read("f.csv", "question,choices,answer\n?,x or y,x", None, "answer", PROMPTS)


@given(
    st.lists(st.text(st.sampled_from("a ,'\"\\\n[]é😀"), max_size=5), max_size=4)
    | st.lists(st.integers(-9, 99), max_size=40)
)
def test_a_list_survives_a_cell_as_json_python_and_numpy_write_it(items):
    for cell in (json.dumps(items), str(items), str(np.array(items))):
        assert list_in_cell(cell) == items


def test_an_answer_that_only_looks_like_a_list_stays_a_text():
    def answers(*cells):
        pd.DataFrame({"prompt": "?", "answer": cells}).to_csv("f.csv")
        return [example.label for example in read("f.csv", None, None, "answer", PROMPTS).labelled.examples]

    assert answers("[1, 2]") == ["[1, 2]"]
    assert answers('["a"]', "b") == ['["a"]', "b"]
    assert answers('["a"]', "['b', 'c']") == [["a"], ["b", "c"]]


def test_a_class_label_of_parquet_has_its_name_and_its_index():
    feature = {"names": ["neg", "pos"], "_type": "ClassLabel"}
    features = {"label": feature, "tags": {"feature": feature, "_type": "List"}, "text": {"_type": "Value"}}
    metadata = {"huggingface": json.dumps({"info": {"features": features}})}
    columns = {"text": ["a", "b"], "label": [1, -1], "tags": [[1, 0], None]}
    pyarrow.parquet.write_table(pa.table(columns, metadata=metadata), "f.parquet")
    for column, label, index in (("label", "pos", 1), ("tags", ["pos", "neg"], [1, 0])):
        (example,) = read("f.parquet", None, None, column).labelled.examples
        assert (example.place, example.label, example.label_index) == ("row 1", label, index)


def test_the_hash_of_the_examples_sees_a_changed_label_and_not_their_order():
    hashes = [
        read("f.csv", f"text,y\n{rows}", None, "y").labelled.sha256 for rows in ("a,0\nb,1", "b,1\na,0", "a,1\nb,1")
    ]
    assert hashes[0] == hashes[1] != hashes[2]


@pytest.mark.parametrize(
    ("model_names", "expected"),
    [
        (["pos", "né"], [{1}, {0}]),
        (["POS", "ne\u0301"], [{1}, {0}]),
        (["NEGATIVE", "POSITIVE"], [{0}, {1}]),
        (["pos", "other"], None),
        (["only"], None),
    ],
)
def test_a_class_label_counts_by_its_name_and_else_by_an_index_that_no_name_contradicts(model_names, expected):
    examples = [Example("row 1", ["a"], "né", label_index=0), Example("row 2", ["b"], "pos", label_index=1)]
    model = ModelLabels(dict(enumerate(model_names)), is_multi_label=False)
    if expected:
        assert model.match(examples).classes == expected
    else:
        with pytest.raises(BadInput, match="none of the model's"):
            model.match(examples)


# Commands


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("forward", "--label-column", "y"), "--label-column names a column of --inputs"),
        (("inference", "--text-column", "x"), "--text-column names a column of --prompts"),
        (("forward", "--inputs", ".", "--text-column", "x"), "is for a file of texts"),
        (("forward", "--inputs", "f.csv", "--text-column", "x,"), "expected names between commas"),
        (("inference", "--prompts", "f.csv", "--score", "number"), "--score needs the right answers"),
        (("inference", "--prompts", "f.csv", "--label-column", "answr"), "did you mean 'answer'"),
    ],
)
def test_a_column_that_cannot_be_used_is_refused_before_any_model_is_opened(cli, words, cause):
    write("f.csv", "text,answer\na,b\n")
    assert cause in cli.refusal("run", *words, "--device", "cpu", "--no-track")


@pytest.mark.slow
def test_a_run_keeps_its_columns_and_a_rerun_sees_a_changed_example_that_is_not_timed(cli):
    model = save_bert("model", "BertForSequenceClassification")
    rows = "fine;1\n" * (2 * MAX_INPUTS)
    write("f.csv", f"Reviews\nmy review;mood\ndull;0\n{rows}")
    words = "forward", "--model", model, "--inputs", "f.csv", "--text-column", "my review", "--label-column", "mood"
    cli.measure(*words, "--batch-sizes", 64, *ONCE)
    (run,) = read_result_file("out.json")
    assert "'--text-column=my review' --label-column=mood" in run.command
    assert run.notes.count("--inputs: line 2 is the header, and what is above it is passed over") == 1
    assert len(run.scores["accuracy"].examples) == 2 * MAX_INPUTS + 1

    write("f.csv", f"Reviews\nmy review;mood\ndull;1\n{rows}")
    again = cli("run", *words, "--baseline", "out.json", "--no-track", *ONCE, code=2)
    assert "the set of labelled examples has changed" in again.err


def test_examples_with_numbers_for_labels_pair_across_formats():
    def ids(name, text):
        return [example.id for example in read(name, text, None, "y").labelled.examples]

    of_table = ids("f.csv", "text,y\na,1\na,0\na,1.5")
    assert len(set(of_table)) == 3
    assert ids("f.json", json.dumps([{"text": "a", "y": label} for label in (1, 0.0, 1.5)])) == of_table
