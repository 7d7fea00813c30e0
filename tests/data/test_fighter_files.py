"""A mistake in a fighter's file is refused as the rules load, and not met in a fight."""

import pytest
from msgspec.structs import replace

from scottfu.data.moves import Animation
from scottfu.data.reader.problems import ContentError
from scottfu.data.rules import assemble, read_rules

WRITTEN = read_rules("story")
THUG = WRITTEN.fighters["thug"]


def haymaker(**changes):
    return {"attacks": THUG.attacks | {"haymaker": replace(THUG.attacks["haymaker"], **changes)}}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (haymaker(then="nap"), 'animations: "nap" is missing'),
        ({"weapon": "bta"}, 'unknown weapon "bta"'),
        ({"animations": {"hit": Animation(speed=0)}}, "animations.hit: this would never end"),
    ],
)
def test_a_mistake_is_refused_with_its_file_and_cause(changes, cause):
    written = WRITTEN._replace(fighters=WRITTEN.fighters | {"thug": replace(THUG, **changes)})
    with pytest.raises(ContentError) as refusal:
        assemble("story", "normal", written)
    assert f"thug.json: {cause}" in str(refusal.value)
