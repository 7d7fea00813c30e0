"""Every relative link in the README and the docs leads to a file, and to a heading in it."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

ROOT = Path(__file__).resolve().parents[2]
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").rglob("*.md"))


def prose_of(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors_in(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def links_in(page):
    """Each as it is written, with the file and the anchor that it leads to."""
    for link in re.findall(r"\]\(([^)\s]+)[^)]*\)", re.sub(r"`[^`]*`", "", prose_of(page))):
        parts = urlsplit(link)
        if not parts.scheme:
            file = (page.parent / unquote(parts.path)).resolve() if parts.path else page
            yield link, file, parts.fragment


def broken_links(page):
    return [
        link
        for link, file, anchor in links_in(page)
        if not file.exists() or (anchor and anchor not in anchors_in(file))
    ]


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_every_link_resolves(page):
    assert broken_links(page) == []


def test_the_readme_links_to_every_page():
    assert set(PAGES) - {file for _, file, _ in links_in(README)} == set()


def test_a_missing_file_or_heading_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "## Run `it`, twice\n```\n# Comment\n```\n"
        "[a](#run-it-twice) [b](page.md#comment) ![c](gone.jpg) [d](https://example.org/gone)",
        encoding="utf-8",
    )
    assert broken_links(page) == ["page.md#comment", "gone.jpg"]
