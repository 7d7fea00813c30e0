"""What `python -m tests.proof` has pytest run, so that it has the suite's fixtures and guards."""

from tests.proof.reader import Reader
from tests.proof.tours import TOURS


def pytest_generate_tests(metafunc):
    order = metafunc.config.pluginmanager.get_plugin("order")
    metafunc.parametrize(("order", "tour", "code", "size"), order.cases(TOURS))


def test_tour(monkeypatch, tmp_path, launch, order, tour, code, size):
    reader = Reader(monkeypatch, order.camera(tour, code, size))
    try:
        reader.take(TOURS[tour], tmp_path, launch, code, larger=size == "larger")
    finally:
        order.report(tour, code, size, reader)
