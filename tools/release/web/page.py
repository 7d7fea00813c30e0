"""Writes `index.html`, which is the loading page too, in the game's own colours, art and words."""

import html
import io
import json
from base64 import b64encode
from string import Template
from typing import get_args

from PIL import Image

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.languages import known_codes, load_language
from scottfu.data.media.sheets import Paletted, boxes_of, load_sheet_index, read_album
from scottfu.gfx import colors
from scottfu.gfx.fonts import Face, font_file
from scottfu.language import shown, speaking
from scottfu.platform.web.words import NO_JAVASCRIPT, PANELS, Panel
from scottfu.screens.loading import HEADING
from tools.release import product
from tools.release.web import tooling
from tools.release.web.site import Site

_PALETTE = ("ink", "night", "plum", "pink", "orange", "gold", "cream")
_RUNNER_FRAME_MS = 60
_QUALITY = 72
_WORKER = "service-worker.js"
"""Beside the page, since a worker serves only what is in or under its own folder."""


def add_page_files(site: Site) -> dict[str, str]:
    """Returns the values for `write_page`."""
    palette = {name: "#" + bytes(getattr(colors, name.upper())).hex() for name in _PALETTE}
    style = [":root { " + " ".join(f"--{name}: {each};" for name, each in palette.items()) + " }"]
    for face in get_args(Face):
        address = site.add(f"page/{face}.ttf", font_file(face).read_bytes())
        style.append(f"@font-face {{ font-family: scottfu-{face}; src: url({address}); }}")
    style.append((tooling.WEB / "style.css").read_text(encoding="utf-8"))
    logo = _as_webp(_frames("logo", "logo")[:1])
    scripts = tooling.bundled_scripts()
    (site.root / _WORKER).write_bytes(scripts[_WORKER])
    return {
        "name": html.escape(product.NAME),
        "summary": html.escape(product.SUMMARY),
        "loading": html.escape(HEADING),
        "words": _translations(),
        "ink": palette["ink"],
        "style": "\n".join(style),
        "icon": site.add("page/icon.png", CATALOG.find(Content.ICON).read_bytes()),
        "script": site.add("page/main.js", scripts["main.js"]),
        "panels": "".join(_panel(name, each, "hidden") for name, each in PANELS.items()),
        "no_javascript": _panel("no-javascript", NO_JAVASCRIPT),
        "runner": site.add("page/runner.webp", _as_webp(_frames("scott", "run"))),
        # In the page itself, so that it is there from the first moment.
        "logo": f"data:image/webp;base64,{b64encode(logo).decode()}",
    }


def write_page(site: Site, values: dict[str, str]) -> None:
    template = Template((tooling.WEB / "index.html").read_text(encoding="utf-8"))
    (site.root / "index.html").write_text(template.substitute(values), encoding="utf-8")


def _translations() -> str:
    """JSON that is safe inside a script: by language, the page's words by their English."""
    own = [HEADING, *(each for panel in PANELS.values() for each in panel[:4])]
    table = {}
    for code in known_codes():
        with speaking(load_language(code)):
            table[code] = {str(each): shown(each) for each in own if shown(each) != each}
    return json.dumps(table, ensure_ascii=False).replace("<", "\\u003c")


def _panel(name: str, panel: Panel, state: str = "") -> str:
    heading, text, try_again, reload = map(html.escape, panel[:4])
    parts = (
        f'<h1 id="{name}-heading" data-words>{heading}</h1><p data-words>{text}</p>',
        "<pre></pre>" if panel.has_details else "",
        try_again and f"<button data-words>{try_again}</button>",
        # A link, so that it works with no script.
        reload and f'<a href="" data-words>{reload}</a>',
    )
    about = f'id="{name}" class="panel" role="alertdialog" aria-labelledby="{name}-heading"'
    return f"<section {about} {state}><div>{''.join(parts)}</div></section>"


def _frames(sheet: str, clip: str) -> list[Image.Image]:
    """A clip's drawings in the canvas's units, all of one size and with their origins together."""
    index = {clip: load_sheet_index(sheet)[clip]}
    stored, cells = dict(read_album(sheet, boxes_of(index))), index[clip].cells
    left, top = (max(each.origin[axis] for each in cells) for axis in (0, 1))
    right, foot = (max(e.box[2 + axis] - e.origin[axis] for e in cells) for axis in (0, 1))
    frames = []
    for cell in cells:
        pixels = stored[cell.box]
        assert isinstance(pixels, Paletted)
        drawing = Image.frombytes("P", pixels.pixel_size, pixels.indices)
        drawing.putpalette(pixels.palette, "RGBA")
        frames.append(frame := Image.new("RGBA", (left + right, top + foot)))
        corner = left - cell.origin[0], top - cell.origin[1]
        frame.paste(drawing.convert("RGBA").resize(pixels.size), corner)
    return frames


def _as_webp(frames: list[Image.Image]) -> bytes:
    file, how = io.BytesIO(), {"quality": _QUALITY, "duration": _RUNNER_FRAME_MS}
    frames[0].save(file, "WEBP", save_all=True, append_images=frames[1:], **how)
    return file.getvalue()
