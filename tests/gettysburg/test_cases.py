from pathlib import Path

import pytest
from ruamel.yaml import YAML

from support.gettysburg_cases import run_case

FILES = sorted((Path(__file__).parents[1] / "cases" / "gettysburg").glob("*.yaml"))
CASES = [case for file in FILES for case in YAML(typ="safe").load(file)]


@pytest.mark.parametrize("case", CASES, ids=[case["title"] for case in CASES])
def test_the_rule_case_comes_out_as_written(case):
    assert any(step.get("expect") for step in (case, *case.get("then", ())))
    run_case(case)
