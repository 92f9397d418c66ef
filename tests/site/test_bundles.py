"""The styles and scripts lose their comments and layout, and nothing else."""

from fieldpost.publish.site.bundles import SCRIPTS, STYLES, squeezed
from fieldpost.publish.templating import PACKAGE


def test_a_script_keeps_its_strings_patterns_and_line_ends():
    script = r"""
      // A comment, with "quotes".
      const said = { a: "one, \" two: {", b: `x, ${y ? `a, b` : 1}` };
      if (a - -b > 0) {
        // Another.
        return text.split(/, /); // why, then,
      }
      let next
      go(next)
    """
    assert squeezed(SCRIPTS, script).strip().splitlines() == [
        r"""const said={a:"one, \" two: {",b:`x, ${y ? `a, b` : 1}` };""",
        "if(a - -b>0){",
        "return text.split(/, /); // why, then,",
        "}",
        "let next",
        "go(next)",
    ]


def test_a_style_keeps_the_spaces_that_select():
    styles = "/* Why. */\n.a :is(b, c) > d { margin: 0 calc(1px + 2px); }\n"
    assert squeezed(STYLES, styles).strip() == ".a :is(b,c) > d{margin:0 calc(1px + 2px);}"


def test_no_template_literal_spans_two_lines():
    for file in PACKAGE.glob("assets/*.js"):
        lines = file.read_text("utf-8").splitlines()
        assert [line for line in lines if line.count("`") % 2] == [], file.name
