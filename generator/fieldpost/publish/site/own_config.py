"""The GM's own `mkdocs.yml`, read so that its tags, such as `!ENV`, can be written out again."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, TaggedScalar
from ruamel.yaml.error import YAMLError

from fieldpost.core.problems import Refused, Source, refusal

FILE = "mkdocs.yml"
_MOST_BYTES = 5 * 2**20
_MOST_PARENTS = 20


@dataclass(frozen=True)
class OwnConfig:
    root: Path
    settings: dict[str, Any]
    sources: dict[str, Source]

    def source(self, key: str) -> Source:
        return self.sources.get(key, Source(FILE))

    def refusal(self, key: str, message: str, fix: str) -> Refused:
        return refusal(message, fix, self.source(key))

    def text(self, key: str, default: str = "") -> str:
        value = _from_environment(self.settings.get(key))
        if value is not None and not isinstance(value, str):
            raise self.refusal(key, f"{key} is not text", "write it as one line, in quotes")
        return default if value is None else str(value)

    def items(self, key: str) -> list[Any]:
        value = self.settings.get(key) or []
        if not isinstance(value, list):
            raise self.refusal(key, f"{key} is not a list", "begin each entry with a dash")
        return list(value)

    def mapping(self, key: str) -> dict[str, Any]:
        value = self.settings.get(key) or {}
        if not isinstance(value, dict):
            raise self.refusal(key, f"{key} has no keys", "write key: value lines under it")
        return dict(value)


def tag_keeping_yaml() -> YAML:
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.width = 2**20
    return yaml


def read_own_config(root: Path) -> OwnConfig:
    settings: dict[str, Any] = {}
    sources: dict[str, Source] = {}
    name, named_at = FILE, Source(FILE)
    for _ in range(_MOST_PARENTS):
        layer = _read(root, name, named_at)
        sources = {key: Source(name, _line(layer, key)) for key in layer} | sources
        settings = _merged(layer, settings)
        if "INHERIT" not in settings:
            return OwnConfig(root, settings, sources)
        named_at = sources.pop("INHERIT")
        name = (Path(name).parent / str(settings.pop("INHERIT"))).as_posix()
    raise refusal("INHERIT goes round in a circle", "remove it", named_at)


def _read(root: Path, name: str, named_at: Source) -> CommentedMap:
    path, start = root / name, "begin it with a line such as site_name: Our war"
    if not path.is_file():
        raise refusal(f"{name} is missing", f"make the file, and {start}", named_at)
    if path.stat().st_size > _MOST_BYTES:
        raise refusal("the file is over the limit of 5 MiB", "shorten it", Source(name))
    try:
        data = tag_keeping_yaml().load(path.read_bytes())
    except (YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        what = getattr(error, "problem", None) or str(error).partition("\n")[0]
        fix = "save it as UTF-8, check the indentation, and quote any text that holds a colon"
        source = Source(name, mark.line + 1 if mark else 0)
        raise refusal(f"this is not YAML: {what}", fix, source) from None
    if not isinstance(data, CommentedMap):
        raise refusal("the file holds no settings", start, Source(name))
    return data


def _line(layer: CommentedMap, key: str) -> int:
    """0 for a key that came in through a YAML merge."""
    place = (layer.lc.data or {}).get(key)
    return place[0] + 1 if place else 0


def _merged(parent: dict[str, Any], child: dict[str, Any]) -> dict[str, Any]:
    merged = dict(parent)
    for key, value in child.items():
        both = isinstance(value, dict) and isinstance(parent.get(key), dict)
        merged[key] = _merged(parent[key], value) if both else value
    return merged


def _from_environment(value: Any) -> Any:
    """What MkDocs makes of `!ENV NAME` or `!ENV [NAME, default]`."""
    if getattr(getattr(value, "tag", None), "value", None) != "!ENV":
        return value
    names = [value.value] if isinstance(value, TaggedScalar) else list(value)
    default = names.pop() if len(names) > 1 else None
    return next((os.environ[str(name)] for name in names if str(name) in os.environ), default)
