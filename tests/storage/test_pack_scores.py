"""The folder of packs' top tens."""

from pathlib import Path

from scottfu.storage.pack_scores import PackScores, file_for


def test_a_file_that_goes_while_the_folder_is_listed_hides_no_other(tmp_path, monkeypatch):
    PackScores(tmp_path, print).of("pack/a").change(lambda scores: scores.with_reached("pier"))
    glob = Path.glob
    monkeypatch.setattr(Path, "glob", lambda at, like: [*glob(at, like), at / "pack-z.json"])
    assert list(PackScores(tmp_path, print).stores()) == [file_for("pack/a")]
