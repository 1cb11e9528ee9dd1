"""The quick ways of compiling a template give what Jinja's own would."""

import pytest
from jinja2 import Environment
from markupsafe import Markup

from app.web.language import LANGUAGES, translations
from app.web.templating import environment

SOURCE = """
{% macro twice(text) %}{{ text }}{{ text }}{% endmacro %}
{% set caught %}{{ value }}{% endset %}
{{ value }} {{ twice(value) }} {{ caught }} {{ value ~ _("Spin") }} {{ _("Spin") + "<" }} {{ _("Spin") | length }}
{{ _("<b>100%% sure</b>") }} {{ _("%(name)s spins %(number)s.", name=value, number=1) }} {{ _(value | string) }}
"""


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("value", [*"&<>\"'", "Zoë", "a\n<b>", "", 7, True, 1.5, None, ["<"], Markup("<i>")])
def test_a_value_is_escaped_and_a_sentence_translated_as_by_plain_jinja(language, value):
    plain = Environment(extensions=["jinja2.ext.i18n"], autoescape=True, trim_blocks=True, lstrip_blocks=True)
    plain.install_gettext_translations(translations(language), newstyle=True)
    quick = environment(language).from_string(SOURCE).render(value=value)
    assert quick == plain.from_string(SOURCE).render(value=value)
