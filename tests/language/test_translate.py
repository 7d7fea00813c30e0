"""`tools.translate`, on small sources and on the game's own."""

import json
import re
import subprocess
import sys
from pathlib import Path
from shutil import copytree, ignore_patterns
from zipfile import ZipFile

import babel
import pytest

from scottfu.data.catalog import GAME_ROOT
from scottfu.data.words import VERBATIM, WORDS
from tools.release import locale_data
from tools.translate import catalogs, content
from tools.translate.__main__ import run, template
from tools.translate.checks import faults_of
from tools.translate.folder import RefusedError, Translations
from tools.translate.found import Found
from tools.translate.source import Source

WORDLIKE = re.compile(r"\b[A-Z][A-Za-z]|[A-Za-z] [A-Za-z]")
BAKED_OR_FOR_PROGRAMS = ("assets/sprites/", "assets/scenery/", ".schema.json")
LIVES = "{count} life", "{count} lives"


def strings_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from strings_in(each)


def documents_in(file):
    if file.suffix == ".json":
        return [json.loads(file.read_bytes())]
    with ZipFile(file) as pack:
        return [json.loads(pack.read(each)) for each in pack.namelist() if each.endswith(".json")]


def test_all_that_looks_like_words_in_the_content_is_marked():
    marked = {
        (file, part.value)
        for file, parts in content.documents()
        for part in parts
        if WORDS in part.marks or VERBATIM in part.marks
    }
    patterns = "assets/**/*.json", "levels/**/*.json", "levels/packs/*.zip"
    files = [e.relative_to(GAME_ROOT).as_posix() for p in patterns for e in GAME_ROOT.glob(p)]
    found = {
        (file, text)
        for file in files
        if not any(each in file for each in BAKED_OR_FOR_PROGRAMS)
        for text in strings_in(documents_in(GAME_ROOT / file))
        if WORDLIKE.search(text)
    }
    assert len(found) > 1500 and not found - marked


@pytest.mark.long
def test_the_games_own_words_are_all_extracted_with_their_speakers():
    made = template()
    assert made.get("PLAY") and made.get("Flying Kick", "data") and made.get("DELEGATED!", "data")
    assert made.get("Crash", "pose") and made.get("Run", "technique")
    assert made.get("Cabinet", "tip") and made.get("Cabinet", "thing")
    assert "Said by: partner" in made.get("Smell that air!", "data").auto_comments[0]


def test_messages_are_found_inside_each_other_with_their_comments():
    source = Source(
        "a.py",
        "def f(n):\n"
        "    # Translators: on\n"
        "    # a sign.\n"
        "    return _('{a} {punch}', a=str(ngettext('one', '{count}', n)))\n"
        "A = NP_('body', 'Back')\n",
    )
    assert not source.mistakes
    assert source.messages == [
        Found("{a} {punch}", None, "a.py", "on a sign."),
        Found(("one", "{count}"), None, "a.py", "on a sign."),
        Found("Back", "body", "a.py"),
    ]


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("A = _('a')", "only on import"),
        ("def f(a=_('a')): pass", "only on import"),
        ("lambda a: _(f'{a}')", "literal"),
        ("lambda a: N_(a)", "literal"),
        ("lambda: _('{}')", "plain name"),
        ("lambda: _('{a:,}', a=1)", "plain name"),
        ("lambda: _('{a}').format(a=1)", "no value"),
        ("lambda: N_('{a}', a=1, b=2)", "no field {b}"),
        ("def f(p):\n    a, _ = p\n    return _('a')", "throwaway"),
        ("lambda p: [_('a') for _ in p]", "throwaway"),
        ("a, _ = 1, 2", "throwaway"),
    ],
)
def test_marking_that_would_not_work_is_refused(code, cause):
    mistakes = Source("a.py", f"from scottfu.language import _\n{code}").mistakes
    assert any(cause in each for each in mistakes)


@pytest.mark.parametrize(
    ("english", "forms", "cause"),
    [
        ("Hi {name}", ("Cześć {nom}",), "fields"),
        ("{punch}{punch}", ("{punch}",), "button marks"),
        ("{jump}[ or {super}]", ("[{jump} lub ]{super}",), "button marks"),
        ("Hi", ("Cześć {",), "{ }"),
        ("Hi", ("[a|b]",), "{ }"),
        ("Hi ", ("Cześć",), "spaces"),
        ("Hi", ("やあ",), "fonts lack"),
        (LIVES, ("życie", "{count} życia"), "3 plural forms"),
        (LIVES, ("życie", "życia", "{count} żyć"), "fields"),
    ],
)
def test_a_faulty_translation_is_found(english, forms, cause):
    message = catalogs.template_of([Found(english, None, "a.py")]).get(english)
    [fault] = faults_of(message, forms, 3)
    assert cause in fault


def test_a_language_is_added_translated_compiled_and_kept_up_to_date(tmp_path, capsys):
    def translations(*texts):
        return Translations(tmp_path, catalogs.template_of(Found(e, None, "a.py") for e in texts))

    def mistakes(of):
        capsys.readouterr()
        failed, said = run("check", [], of), capsys.readouterr().out
        assert failed == bool(said)
        return said

    first, po = translations("50% faster than ever", LIVES), tmp_path / "locale" / "pl.po"
    run("add", ["PL"], first)
    assert all(each in mistakes(first) for each in (".pot is out", "is missing", ".mo is out"))
    catalog = first.read("pl")
    catalog.get("50% faster than ever").string = "O 50% szybciej"
    catalog.get(LIVES).string = "życie", "{count} życia", "{count} żyć"
    catalog.header_comment += "\n# A stage is an etap."
    po.write_bytes(catalogs.as_po(catalog))
    for command in ("update", "compile"):
        run(command, [], first)
    assert not mistakes(first) and not re.search(r"20\d\d|Babel|format", po.read_text("utf-8"))

    second = translations("60% faster than ever", LIVES)
    assert "no longer used" in mistakes(second)
    run("update", [], second)
    assert "fuzzy" in mistakes(second) and "O 50% szybciej" in po.read_text("utf-8")
    assert "# A stage is an etap." in po.read_text("utf-8")
    po.write_bytes(po.read_bytes().replace(b"nplurals=3", b"nplurals=4"))
    assert "Plural-Forms" in mistakes(second)
    with pytest.raises(RefusedError):
        second.add("klingon")


@pytest.mark.long
def test_the_packages_trimmed_locale_data_writes_the_same_as_the_whole(tmp_path):
    home = Path(babel.__file__).parent
    copytree(home, tmp_path / "babel", ignore=ignore_patterns("*.dat"))
    files = locale_data.trimmed(lambda name: (home.parent / name).read_bytes())
    for name, contents in files.items():
        (tmp_path / name).write_bytes(contents)
    script = (
        "import sys; sys.path[:0] = sys.argv[1:]; from datetime import date\n"
        "from scottfu.language import *; from scottfu.language.formats import own_name\n"
        "for code in ('en', 'de', 'es', 'fr', 'pl', 'pt_BR'):\n"
        "    use(Language(code, ENGLISH.catalog)); day = date(2026, 9, 3)\n"
        "    print(ascii([own_name(code), decimal(-1234.5, 1), percent(5), full_date(day),\n"
        "                 month_and_year(day), all_of('abc'), any_of('abc')]))"
    )
    whole, cut = (
        subprocess.check_output([sys.executable, "-c", script, *paths], cwd=GAME_ROOT)
        for paths in ([], [tmp_path])
    )
    assert cut == whole and sum(map(len, files.values())) < 200_000
