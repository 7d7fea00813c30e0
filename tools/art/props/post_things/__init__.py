"""The Mail Room's machines, the lifts' signs and the ducks: the `things_post` sheet."""

from tools.art.props.post_things import ducks, machines, stationery
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("things_post", gathered(machines, stationery, ducks))
