"""Writing new data into a file that a person has laid out."""

from hypothesis import given, settings
from hypothesis import strategies as st

from fieldpost.archive.yaml_reading import parse_document
from fieldpost.archive.yaml_rewriting import rewritten

TEXT = """\
# My map

image: old.png   # scanned in 1998

# The towns
places:          # north to south
    # the capital
    Aldford: {at: [1,2]}  # by the ford
    Brill:
      at: [3, 4]  # on the hill
      points: 1
    Corve: {at: [5, 6]}
links: []
# the end
"""


def read(text):
    return parse_document(text, "map.yaml").data


def test_what_has_not_changed_keeps_its_lines_and_comments():
    data = read(TEXT)
    data["places"]["Brill"]["points"] = "2"
    data["places"]["0304"] = data["places"].pop("Corve")
    data["links"] = [{"kind": "road", "path": ["Aldford", "0304"]}]
    assert rewritten(TEXT, "map.yaml", data) == (
        TEXT.replace("points: 1", "points: 2")
        .replace("Corve", '"0304"')
        .replace("links: []", 'links:\n  - {kind: road, path: [Aldford, "0304"]}')
    )


def test_a_long_list_is_folded():
    text = rewritten(TEXT, "map.yaml", {"terrain": {"wood": [f"{n:04}" for n in range(200)]}})
    assert 15 < len(text.splitlines()) < 30
    assert max(map(len, text.splitlines())) <= 100


WORDS = st.sampled_from(["a", "b", "null", "0304", "-1", "a: b", "#", "~", "é\u2028\x85", "a\n"])
WORDS |= st.text(st.characters(exclude_categories=["Cs"]), max_size=5)
VALUES = st.recursive(
    WORDS | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.sampled_from([TEXT, "", "{a: 1,\n b: 2}", "a: {\n  b: 1,\n  c: 2}\nb: |\n  text\n"]),
    st.lists(st.dictionaries(WORDS, VALUES, max_size=4), min_size=1, max_size=3),
)
def test_whatever_is_written_reads_back_the_same(text, changes):
    for change in changes:
        data = (read(text) or {}) | change
        text = rewritten(text, "map.yaml", data)
        assert (read(text) or {}) == data
