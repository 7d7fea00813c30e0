"""What every player downloads, and the history keeps, stays small."""

from math import ceil

from scottfu.data.catalog import GAME_ROOT

BLOCK_BYTES = 4096
LIMIT_MEGABYTES = 150


def test_assets_take_less_than_their_limit_on_disk():
    blocks = sum(
        ceil(each.stat().st_size / BLOCK_BYTES) for each in (GAME_ROOT / "assets").rglob("*")
    )
    assert 0 < blocks * BLOCK_BYTES / 1e6 < LIMIT_MEGABYTES
