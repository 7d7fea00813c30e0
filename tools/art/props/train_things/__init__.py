"""What stands on the night train's roof, or sweeps over it: the `things_train` sheet."""

from tools.art.props.train_things import baggage, fittings, gap, overhead, pantograph
from tools.art.sheet import gathered, write_sheet


def bake() -> None:
    write_sheet("things_train", gathered(gap, fittings, pantograph, overhead, baggage))
