"""A question card, and the one check that every card passes, wherever it came from."""

import re
from typing import NotRequired, TypedDict

MAX_CARDS = 2000
MAX_CHOICES = 10
MAX_TEXT = 2000
MAX_CHOICE_TEXT = 500
MAX_TOPIC = 120

# Neither database can store U+0000 or half of a surrogate pair, and a spreadsheet refuses control characters.
UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Card(TypedDict):
    text: str
    choices: list[str]
    correct: list[int]
    explanation: NotRequired[str]
    topic: NotRequired[str]
    keep_order: NotRequired[bool]


class BadCard(ValueError):
    """Its text names the cause, for a person."""


def check_card(raw: object) -> Card:
    """The card with only the keys that mean something."""
    if not isinstance(raw, dict):
        raise BadCard("a card must be an object with text, choices and correct")
    text = _text(raw.get("text"), "the question", MAX_TEXT)
    choices, correct = raw.get("choices"), raw.get("correct")
    if not isinstance(choices, list) or not 2 <= len(choices) <= MAX_CHOICES:
        raise BadCard(f"a card needs 2 to {MAX_CHOICES} choices")
    if not isinstance(correct, list) or not correct:
        raise BadCard("no choice is marked as right")
    if any(type(place) is not int or not 0 <= place < len(choices) for place in correct):
        raise BadCard(f"correct must list choices by their numbers, from 0 to {len(choices) - 1}")
    card: Card = {
        "text": text,
        "choices": [_text(choice, "a choice", MAX_CHOICE_TEXT) for choice in choices],
        "correct": sorted(set(correct)),
    }
    if raw.get("explanation"):
        card["explanation"] = _text(raw["explanation"], "the explanation", MAX_TEXT)
    if raw.get("topic"):
        card["topic"] = _text(raw["topic"], "the topic", MAX_TOPIC)
    if raw.get("keep_order"):
        card["keep_order"] = True
    return card


def _text(value: object, what: str, limit: int) -> str:
    if not isinstance(value, str) or not value.strip():
        raise BadCard(f"{what} has no text")
    if len(value) > limit:
        raise BadCard(f"{what} is longer than {limit} characters")
    if UNSTORABLE.search(value):
        raise BadCard(f"{what} holds a control character")
    return value
