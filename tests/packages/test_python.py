"""The wheel, the sdist and a git URL, each in a fresh environment and away from the checkout."""

import json
import sys
import zipfile

import pytest

from tests.desktop import desktop
from tests.packages.trial import (
    assert_simulates_like_the_checkout,
    assert_speaks_like_the_checkout,
    pass_the_welcome,
    run,
    win_a_level,
)
from tools.release.product import ROOT, VERSION


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    # `build` makes the wheel from the sdist, so this tries both.
    out = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", out, ROOT)
    assert (out / f"scottfu-{VERSION}.tar.gz").is_file()
    return out / f"scottfu-{VERSION}-py3-none-any.whl"


def install_and_play(folder, *installs):
    programs = folder / "environment" / "bin"
    run(sys.executable, "-m", "venv", programs.parent)
    for arguments in installs:
        run(programs / "pip", "install", *arguments)
    assert_simulates_like_the_checkout([programs / "python", "-m", "scottfu"], cwd=folder)
    assert_speaks_like_the_checkout(programs / "python", cwd=folder)
    with desktop() as screen:
        pass_the_welcome(screen, [programs / "scottfu"], folder)
        win_a_level(screen, [programs / "scottfu"], folder)
    return run(programs / "pip", "freeze")


def test_the_wheel_holds_every_asset_and_level_and_no_tool(wheel):
    names = set(zipfile.ZipFile(wheel).namelist())
    data = run("git", "ls-files", "assets", "levels", cwd=ROOT).splitlines()
    assert len(data) > 100
    assert {f"scottfu/{name}" for name in data} <= names
    assert {name.split("/")[0] for name in names} == {"scottfu", f"scottfu-{VERSION}.dist-info"}


def test_the_benchmark_prints_what_it_promises(tmp_path):
    report = json.loads(run(sys.executable, "-m", "scottfu", "bench", "--json", cwd=tmp_path))
    cases = report.pop("cases")
    assert [case["enemies"] for case in cases] == [6, 6, 6, 6, 6, 24, 6, 0, 6, 6, 6, 6, 10, 6, 6]
    assert len({case["name"] for case in cases}) == len(cases)
    assert all(0 < case["median_ms"] <= case["p99_ms"] for case in cases)
    assert all(0 < case["cpu_ms"] <= case["cpu_p99_ms"] for case in cases)
    assert "baseline_ms" in report
    assert all(figure > 0 for figure in report.values()), report


def test_the_wheel(wheel, tmp_path):
    assert "numpy" not in install_and_play(tmp_path, [wheel])


def test_a_git_url(tmp_path):
    assert "scottfu @ git+file" in install_and_play(tmp_path, [f"git+{ROOT.as_uri()}"])
