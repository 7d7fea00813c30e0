"""A local player's command for one tick, with the aids that he has turned on."""

from scottfu.screens.stack import Services
from scottfu.sim.command import Aids, Command

_NO_AIDS = Aids()


def take_command(services: Services, player: int) -> Command:
    settings = services.data.settings.value
    assists, controls = settings.assists, settings.controls
    command = services.controls.command_builders[player].take(repeating=assists.hold_to_repeat)
    aids = Aids(
        assists.one_button, assists.wider_catch, controls.no_mashing, controls.runs_by_itself
    )
    return command if aids == _NO_AIDS else command._replace(aids=aids)
