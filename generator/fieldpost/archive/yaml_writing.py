"""Plain data as short, ordered YAML that reads well in a diff."""

import json
from io import StringIO
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.representer import SafeRepresenter

from fieldpost.archive.yaml_reading import IN_JSON
from fieldpost.core.documents import Plain

_ONE_LINE = 110
_LONG_RECORD = 45_000


class _Representer(SafeRepresenter):
    """Puts whatever is short on one line, and never writes an alias."""

    def represent(self, data: Plain) -> None:
        node = self.represent_data(data)
        node.flow_style = not data
        self.serializer.serialize(node)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def keys(self, data: dict[str, Plain]) -> Any:
        return self.represent_mapping("tag:yaml.org,2002:map", list(data.items()), _short(data))

    def items(self, data: list[Plain]) -> Any:
        return self.represent_sequence("tag:yaml.org,2002:seq", data, _short(data))

    def represent_mapping(self, tag: Any, mapping: Any, flow_style: Any = None) -> Any:
        self.sort_base_mapping_type_on_output = False
        return super().represent_mapping(tag, dict(mapping), flow_style)

    def text(self, data: str) -> Any:
        # Double quotes escape what would pass for a line end. libyaml may need a colon or a
        # question mark quoted, even where YAML 1.2 does not.
        style = '"' if not data.isprintable() else "'" if ":" in data or "?" in data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Representer.add_representer(dict, _Representer.keys)
_Representer.add_representer(list, _Representer.items)
_Representer.add_representer(str, _Representer.text)


def _short(data: Plain) -> bool:
    return len(data) <= 40 and len(repr(data).replace("'", "")) <= _ONE_LINE


def dump_record(data: Plain, comment: str = "") -> str:
    """`load_record` reads it back as the same data, in the same order."""
    yaml = YAML(typ="safe", pure=True)
    yaml.Representer = _Representer
    yaml.width = 100_000
    yaml.allow_unicode = True
    text = StringIO()
    text.writelines(f"# {line}\n" for line in comment.splitlines())
    yaml.dump(data, text)
    return text.getvalue()


def dump_turn_record(data: Plain, comment: str) -> str:
    """Resolving reads every earlier turn, so a long record keeps to the YAML that is JSON."""
    if len(json.dumps(data)) < _LONG_RECORD:
        return dump_record(data, comment)
    return f"# {comment}\n{IN_JSON}\n{_json_lines(data)}\n"


def _json_lines(data: Plain, indent: str = "") -> str:
    text, inner = json.dumps(data), f"{indent} "
    if len(text) <= 2 * _ONE_LINE or not isinstance(data, dict | list):
        return text
    if isinstance(data, list):
        lines = [_json_lines(item, inner) for item in data]
    else:
        lines = [f"{json.dumps(key)}: {_json_lines(value, inner)}" for key, value in data.items()]
    return f"{text[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{text[-1]}"
