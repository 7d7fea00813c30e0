"""The hint that the side panel shows for the selected thing."""

from scottfu.data.fighters import Role
from scottfu.data.level_format import (
    Checkpoint,
    Doorway,
    Enemy,
    Entrance,
    Fight,
    Ground,
    Hazard,
    Item,
    Section,
    SetPiece,
    TipPlace,
    Zone,
)
from scottfu.data.reader.problems import Place
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.places import START, at
from scottfu.language import N_, from_data, from_id

_BY_SORT: dict[type, str] = {
    Fight: N_("Pick an enemy below, then click a + under the red bar to add him to the fight."),
    Checkpoint: N_("It refills health, and a saved game or a continue starts here."),
    Entrance: N_("Pick an enemy below, then click the + over it to put him in. Fights use it too."),
    Section: N_("The scenery changes here, and there is no way back."),
    Zone: N_("Drag the round handles to say where it starts and ends."),
    TipPlace: N_("The game teaches this along the bar."),
    Doorway: N_("The hero presses up here to go in. Its room is at the end of the level."),
    SetPiece: N_("It is only seen. Choose what makes it play."),
    Hazard: N_("A head start makes it fire out of step with others."),
}
_BY_SHAPE = {
    "pit": N_("The curves show how far the hero can jump."),
    "wall": N_("The curve shows how high the hero can jump."),
    "platform": N_("The curve shows how high the hero can jump."),
}
_BY_ROLE = {
    Role.ENEMY: N_("The blue line is how far he sees. The pink one is how far he attacks from."),
    Role.RIVAL: N_("In a fight he makes an entrance, and his wave ends when he is beaten."),
    Role.BOSS: N_("The level is won when every boss is beaten."),
    Role.CAPTIVE: N_("Someone to rescue, who does not fight."),
}


def note_on(layout: Layout, place: Place | None) -> str:
    if place is None:
        return N_("Pick a picture below, then click in the level.")
    if place == START:
        return N_("The hero starts here. The curves show how far he can jump.")
    rules = layout.rules
    match thing := at(layout.level, place):
        case Enemy():
            return _BY_ROLE[rules.fighters[thing.kind].role]
        case str() if place[-2] == "kinds":
            return N_("Minions keep coming until the rest of their wave is beaten.")
        case str():
            return N_("He comes out when the entrance is on screen and no fight is on.")
        case Ground():
            kind = rules.things.terrain[thing.kind]
            if kind.key:
                # Translators: {key} is the name of the item that opens this door.
                return N_("It opens with: {key}.", key=from_id(kind.key, "thing"))
            return _BY_SHAPE.get(kind.shape, "")
        case Item() if thing.kind in rules.things.weapons:
            return from_data(rules.things.weapons[thing.kind].note)
    return _BY_SORT.get(type(thing), "")
