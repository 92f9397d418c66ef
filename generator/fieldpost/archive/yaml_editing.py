"""Changing a file that the GM wrote, and keeping his comments and layout."""

from collections.abc import Callable
from io import StringIO
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.util import load_yaml_guess_indent


def edited(text: str, change: Callable[[Any], None]) -> str:
    """`change` alters the file's data in place."""
    yaml = YAML(pure=True)
    yaml.preserve_quotes, yaml.width = True, 100_000
    data, indent, offset = load_yaml_guess_indent(text, yaml=yaml)
    if offset is not None:
        yaml.indent(sequence=indent, offset=offset)
    change(data)
    written = StringIO()
    yaml.dump(data, written)
    return written.getvalue()


def rename_key(mapping: Any, old: Any, new: str) -> None:
    """It keeps its place, and the comments beside it."""
    mapping.insert(list(mapping).index(old), new, mapping[old])
    if old in mapping.ca.items:
        mapping.ca.items[new] = mapping.ca.items.pop(old)
    del mapping[old]
