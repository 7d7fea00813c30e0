"""Those whom the hero may have freed on the way, on one small sheet for the Docks to load."""

from tools.art.props.fixtures import onlookers
from tools.art.props.highway_things import loads
from tools.art.props.mall_things import machines
from tools.art.sheet import write_sheet


def bake() -> None:
    digger, guard = (onlookers.KINDS[name]() for name in ("builder", "janitor"))
    write_sheet(
        "friends_docks",
        {
            "digger": digger["watch"],
            "digger_cheer": digger["cheer"],
            "guard": guard["watch"],
            "guard_cheer": guard["cheer"],
            "clerk": machines.clips()["freed_clerk"],
            "driver": loads.clips()["posted_driver_broken"],
        },
    )
