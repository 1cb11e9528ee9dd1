"""What went wrong with a card or a file, kept in a form that a page can translate."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, init=False)
class Cause:
    """An English template and its values. Babel extracts the template, so always give it as a literal."""

    template: str
    values: dict[str, str | int]

    def __init__(self, template: str, **values: str | int) -> None:
        object.__setattr__(self, "template", template)
        object.__setattr__(self, "values", values)

    def __str__(self) -> str:
        return self.template % self.values


class Refusal(ValueError):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause


class UnreadableFile(Refusal):
    """The file is in no known format, is damaged, or passes a limit."""


@dataclass(frozen=True)
class Where:
    unit: Literal["row", "line"]
    number: int
    sheet: str = ""

    @property
    def label(self) -> Cause:
        if self.sheet:
            return Cause("Sheet “%(sheet)s”, row %(number)s", sheet=self.sheet, number=self.number)
        if self.unit == "row":
            return Cause("Row %(number)s", number=self.number)
        return Cause("Line %(number)s", number=self.number)

    def __str__(self) -> str:
        return str(self.label)


@dataclass(frozen=True)
class Problem:
    where: Where
    cause: Cause
    left_out: bool
    question: str = ""  # Its first words, to know the item by.

    def __str__(self) -> str:
        named = f" (“{self.question}”)" if self.question else ""
        return f"{self.where}{named}: {'left out' if self.left_out else 'warning'}: {self.cause}"


def excerpt(text: str, length: int = 60) -> str:
    """Enough of a user's text to quote in a message, on one line and safe to print."""
    line = "".join(filter(str.isprintable, " ".join(text[: length * 10].split())))
    return line if len(line) <= length else line[: length - 1] + "…"
