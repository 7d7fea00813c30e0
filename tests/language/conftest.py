import pytest

from scottfu.data.catalog import CATALOG, GAME_ROOT
from tests.language.catalogs import write_catalogs


@pytest.fixture(autouse=True, scope="package")
def small_catalogs(tmp_path_factory):
    """In front of the game's own, so that no test here depends on a translator's wording."""
    root = tmp_path_factory.mktemp("languages")
    write_catalogs(root)
    CATALOG.set_roots(root, GAME_ROOT)
    yield root
    CATALOG.set_roots(GAME_ROOT)
