"""Looking a page over: its layout on each screen, and what axe-core finds in each theme."""

from pathlib import Path

from tests.support.browsing import PHONE, TABLET, TV

LONG_NAMES = ("W" * 24, "Großmutter Hildegard-Eva", *(f"Maximiliane Oberhausen {number}" for number in range(3, 9)))
ZOOMED = (640, 360), (320, 360)  # a laptop and a small window, at 200%

_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text("utf-8")
_WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_RUN_AXE = """async (runOnly) => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const found = await axe.run(scope, {runOnly, preload: false, iframes: false, resultTypes: ["violations"]});
  return found.violations.flatMap(({nodes}) => nodes.map(({target, failureSummary}) => `${target}: ${failureSummary}`));
}"""


def layout_faults(page, size, one_screen=False):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    rules = {"oneScreen": False, "zoom": 2} if size in ZOOMED else {"oneScreen": one_screen, "zoom": 1}
    return [f"{size}: {fault}" for fault in page.evaluate(_LAYOUT_FAULTS, rules)]


def wcag_faults(page):
    """The debugger runs axe-core, so the page's content security policy stays as it is."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text("utf-8"))
    found = []
    for theme, rules in (("dark", ["color-contrast", "link-in-text-block"]), ("light", _WCAG_22_AA)):
        page.emulate_media(color_scheme=theme)
        found += [f"{theme}: {fault}" for fault in page.evaluate(_RUN_AXE, rules)]
    return found


def faults(page, one_screen=False):
    """Everything wrong with what is on show. With `one_screen`, it must not scroll unless zoomed."""
    # A page that may scroll is no harder to fit in the wider zoomed window.
    screens = *(ZOOMED if one_screen else ZOOMED[1:]), TV, TABLET, PHONE
    layout = [fault for size in screens for fault in layout_faults(page, size, one_screen)]
    return layout + wcag_faults(page) + page.problems
