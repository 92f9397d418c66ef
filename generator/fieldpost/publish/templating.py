"""The one Jinja environment: everything is escaped, and a misspelt name is an error."""

import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from zlib import crc32

import jinja2
from jinja2.compiler import CodeGenerator, Frame
from jinja2.nodes import Call, Template
from markupsafe import Markup, escape

from fieldpost import __version__

PACKAGE = Path(__file__).parent

_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.FileSystemLoader(PACKAGE),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


_escaped_text = lru_cache(maxsize=2**13)(escape)


def escaped(value: object) -> str:
    """What `escape` gives, but sooner, since the same words and figures fill page after page."""
    if type(value) is str:
        return _escaped_text(value)
    if type(value) is Markup:
        return value
    return str(value) if type(value) in (int, float) else escape(value)


class _Generator(CodeGenerator):
    def visit_Template(self, node: Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escaped as escape")
        self.writeline("from operator import call")

    def visit_Call(self, node: Call, frame: Frame, forward_caller: bool = False) -> None:
        """Jinja would ask each function whether it wants the context, and none of ours does."""
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


_drawn: dict[tuple[object, ...], str] = {}
_drawn_before: dict[tuple[object, ...], str] = {}


def _each(rows: Iterable[tuple[object, ...]], macro: Callable[..., str]) -> Markup:
    """An imported macro, filled in from each row. Most rows recur from turn to turn."""
    pieces = []
    for row in rows:
        if (piece := _drawn.get(key := (macro, row))) is None:
            piece = _drawn[key] = _drawn_before.get(key) or str(macro(*row))
        pieces.append(piece)
    return Markup("".join(pieces))


def begin_turn() -> None:
    """Let go of all but the last turn's rows, so that memory does not grow with the turns."""
    global _drawn, _drawn_before
    _drawn, _drawn_before = {}, _drawn


class _Compiled(jinja2.FileSystemBytecodeCache):
    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        """Without the place of a staged template, which is new at every build."""
        is_staged = "overrides" in Path(filename or "").parts
        return super().get_cache_key(name, None if is_staged else filename)


def keep_compiled(environment: jinja2.Environment, name: str) -> jinja2.Environment:
    """Keep templates compiled from one run to the next, as Python keeps its modules.

    Jinja puts them in the user's own temporary folder, and compiles anew any that has changed.
    """
    made_by = f"{__version__} {jinja2.__version__} {sys.version} {sorted(environment.extensions)}"
    with suppress(OSError, RuntimeError):  # there is no safe folder for them
        pattern = f"fieldpost-{name}-{crc32(made_by.encode()):x}-%s.cache"
        environment.bytecode_cache = _Compiled(pattern=pattern)
    return environment


_ENVIRONMENT.code_generator_class = _Generator
_ENVIRONMENT.filters |= {"each": _each, "figure": "{:,}".format, "zip": zip}
keep_compiled(_ENVIRONMENT, "pages")


def template(name: str) -> jinja2.Template:
    """The template at this path within the publish package, compiled once."""
    return _ENVIRONMENT.get_template(name)
