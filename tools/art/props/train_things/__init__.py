"""What stands on the night train's roof, or sweeps over it: the `things_train` sheet."""

from tools.art.props.train_things import baggage, fittings, gap, overhead, pantograph
from tools.art.sheet import write_sheet


def bake() -> None:
    families = (gap, fittings, pantograph, overhead, baggage)
    clips = {name: clip for each in families for name, clip in each.clips().items()}
    write_sheet("things_train", clips)
