"""The size of map.html for a made-up run of 20,000 trees, built once in FOLDER, and how soon Chromium shows it."""

import argparse
import shutil
import time
from pathlib import Path

from large_run import build
from playwright.sync_api import sync_playwright

DRAWN = """async () => {
    await Promise.all([...document.images].map((image) => image.decode()));
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    page_path = parser.parse_args().folder.resolve() / "trees-20000" / "map.html"
    if not page_path.exists():
        build(page_path.parent, 67, 2.6)
    print(f"{page_path.stat().st_size / 1e6:.1f} MB")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(3):
            page = browser.new_context(offline=True).new_page()
            start_s = time.perf_counter()
            page.goto(page_path.as_uri())
            page.evaluate(DRAWN)
            print(f"drawn after {time.perf_counter() - start_s:.1f} s")
            page.close()


if __name__ == "__main__":
    main()
