"""Renders the PNGs in static/brand/ from the drawings beside them: `python scripts/render_brand.py`."""

import shutil
from base64 import b64encode

from playwright.sync_api import sync_playwright

from app.paths import STATIC

BRAND = STATIC / "brand"
PICTURES = (
    ("icon.svg", "icon-180.png", 180, 180),
    ("icon.svg", "icon-192.png", 192, 192),
    ("icon.svg", "icon-512.png", 512, 512),
    ("unfurl.svg", "unfurl.png", 1200, 630),
)


def main() -> None:
    font = b64encode((STATIC / "vendor" / "nunito-latin.woff2").read_bytes()).decode()
    style = f"""
        @font-face {{ font-family: Nunito; font-weight: 200 1000; src: url(data:font/woff2;base64,{font}) }}
        body {{ margin: 0 }}
        svg {{ display: block }}
    """
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for drawing, picture, width, height in PICTURES:
            tab.set_viewport_size({"width": width, "height": height})
            tab.set_content(f"<style>{style}</style>{(BRAND / drawing).read_text('utf-8')}")
            tab.evaluate("document.fonts.ready")
            tab.screenshot(path=BRAND / picture)


if __name__ == "__main__":
    main()
