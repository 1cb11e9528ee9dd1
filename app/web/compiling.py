"""Two changes to how templates are compiled, which give the same text in much less time."""

import re
from collections.abc import Iterator
from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup, escape

_UNSAFE = re.compile("[&<>\"']").search


class EarlyTranslation(Extension):
    """`_("A sentence with no values.")` becomes its translation. Each language has an environment of its own."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        tokens, at = list(stream), 0
        gettext: Any = self.environment.globals["translate"]
        while at < len(tokens):
            match [(token.type, token.value) for token in tokens[at : at + 4]]:
                case [("name", "_"), ("lparen", _), ("string", message), ("rparen", _)]:
                    line, text = tokens[at].lineno, gettext(message) % {}
                    safe = (("lparen", "("), ("string", text), ("pipe", "|"), ("name", "safe"), ("rparen", ")"))
                    yield from (Token(line, kind, value) for kind, value in safe)
                    at += 4
                case _:
                    yield tokens[at]
                    at += 1


class QuickEscaping(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escaped as escape")


def escaped(value: Any) -> str:
    """For output that is about to be joined, so a value with nothing to escape needn't be made a Markup first."""
    kind = type(value)
    if kind is int:
        return str(value)
    if kind is Markup or (kind is str and not _UNSAFE(value)):
        text: str = value
        return text
    return escape(value)
