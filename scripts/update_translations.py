"""Bring locales/*.po into step with the source: `python scripts/update_translations.py`.

A new message arrives untranslated, and one that the source no longer has is dropped. Nothing is guessed from a similar
message. The exit status is 1 while anything is left to translate.
"""

import sys
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parent.parent
SOURCES = {"app/**/*.py": "python", "templates/**/*.html": "jinja2.ext:babel_extract"}
# Each function that marks a message, and which of its arguments that is.
KEYWORDS = {**DEFAULT_KEYWORDS, "Refusal": (2,), "Cause": (1,), "Mover": (1,)}


def extract() -> Catalog:
    """Every message in the source, file by file. A template that can't be parsed is an error."""
    found = Catalog()
    for pattern, method in SOURCES.items():
        for file in sorted(ROOT.glob(pattern)):
            for line, message, _, context in extract_from_file(method, file, KEYWORDS, options={"silent": "false"}):
                found.add(message, locations=[(file.relative_to(ROOT).as_posix(), line)], context=context)
    return found


def read(file: Path) -> Catalog:
    with file.open("rb") as source:
        return read_po(source, locale=file.stem, abort_invalid=True)


def untranslated(catalogue: Catalog) -> list[Message]:
    def is_done(message: Message) -> bool:
        forms = message.string if isinstance(message.string, tuple | list) else [message.string]
        return all(forms) and not message.fuzzy

    return [message for message in catalogue if message.id and not is_done(message)]


def update(file: Path, found: Catalog) -> Catalog:
    catalogue = read(file)
    catalogue.update(found, no_fuzzy_matching=True, update_creation_date=False)
    written = BytesIO()
    write_po(written, catalogue, width=120, ignore_obsolete=True, include_lineno=False)
    file.write_bytes(written.getvalue().rstrip() + b"\n")
    return catalogue


def main() -> int:
    found = extract()
    left = {file.name: untranslated(update(file, found)) for file in sorted((ROOT / "locales").glob("*.po"))}
    for name, messages in left.items():
        print(f"{name}: {len(messages)} of {len(found)} messages to translate")
    return int(any(left.values()))


if __name__ == "__main__":
    sys.exit(main())
