"""What is inside the night train: the `things_carriages` sheet."""

from tools.art.props.carriage_things import doors, freight, furniture, guard
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("things_carriages", gathered(doors, furniture, freight, guard))
