"""Comparing JSON that may have gained keys."""


def within(given, expected):
    """`given` without the keys that `expected` doesn't name."""
    if isinstance(expected, dict) and isinstance(given, dict) and expected:
        return {key: within(given[key], value) for key, value in expected.items()}
    if isinstance(expected, list) and isinstance(given, list) and len(given) == len(expected):
        return [within(*pair) for pair in zip(given, expected, strict=True)]
    return given
