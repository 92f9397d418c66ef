"""Records read back as they were written, and no file makes the reader crash."""

import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from ruamel.yaml import YAML

from fieldpost.archive.yaml_reading import load_record, parse_document
from fieldpost.archive.yaml_writing import dump_record, dump_turn_record
from fieldpost.core.problems import Refused

AWKWARD = ["0101", "1E5", "NO", "null", "~", "", "21:00", "1.50", "<<", "=", "- a", "a #b", "é\x85"]
TEXT = st.sampled_from(AWKWARD) | st.text(max_size=12)
SCALARS = (
    TEXT
    | st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
)
DATA = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=5) | st.dictionaries(TEXT, inner, max_size=5)
)


@given(st.dictionaries(TEXT, DATA, max_size=5))
@example({text: text for text in AWKWARD})
@example({"long": AWKWARD * 9, "floats": [1e22, 1e-7, -0.0, 5.0]})
def test_a_record_reads_back_as_the_same_data_in_the_same_order(tmp_path_factory, data):
    file = tmp_path_factory.getbasetemp() / "record.yaml"
    file.write_text(dump_record(data, "A comment"), encoding="utf-8")

    assert json.dumps(load_record(file, "record.yaml")) == json.dumps(data)


def test_a_long_record_reads_back_the_same_and_is_still_yaml(tmp_path):
    data = {f"U{n}": {"at": AWKWARD, "paid": [n, n / 7, None, True, {}]} for n in range(400)}
    text, file = dump_turn_record(data, "A comment"), tmp_path / "record.yaml"
    file.write_bytes(text.replace("\n", "\r\n").encode())

    assert json.dumps(load_record(file, "record.yaml")) == json.dumps(data)
    assert YAML(typ="safe").load(text) == data
    file.write_text(text.replace('"U1":', "U1:"))
    with pytest.raises(Refused, match=r"record\.yaml:5: this record cannot be read"):
        load_record(file, "record.yaml")


@given(st.text("ab1 \n\t:-[]{},&*!|>'\"#%?<=\x00\x85", max_size=40))
def test_any_text_is_read_or_refused_with_a_line(text):
    try:
        parse_document(text, "file.yaml")
    except Refused as refused:
        assert all(each.source.line >= 1 and each.fix for each in refused.problems)


def test_a_yaml_1_1_directive_changes_no_id_here_or_in_the_next_file():
    for text in ("%YAML 1.1\n---\n[NO, 0101, 13:00]", "[NO, 0101, 13:00]"):
        assert parse_document(text, "file.yaml").data == ["NO", "0101", "13:00"]


@pytest.mark.parametrize(
    "second",
    ["b:\xa02", "\xa0\xa0b: 2", "b: [1,\xa02]", "b: {c:\xa02}", "b:\xa0{c: 2}", "b: \xa02"],
)
def test_a_no_break_space_is_named_unless_it_stands_within_a_name(second):
    with pytest.raises(Refused, match=r"file\.yaml:2: .*no-break space"):
        parse_document(f"a:\n{second}\nz: 3", "file.yaml")
    assert parse_document("a: 1st\xa0Foot", "file.yaml").data == {"a": "1st\xa0Foot"}


def test_a_colon_may_stand_in_a_flow_mapping_of_any_size():
    text = "# A remark.\n" * 10_000 + "deadline: {time: 21:00}"

    assert parse_document(text, "file.yaml").data == {"deadline": {"time": "21:00"}}


def test_anchors_and_merges_can_be_used():
    text = "a: &foot {men: 600, mobility: foot}\nb: {<<: *foot, men: 400}"

    assert parse_document(text, "file.yaml").data["b"] == {"men": "400", "mobility": "foot"}
