"""The rows that link things: a trigger's "when this, do that", and when a thing comes or goes."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from scottfu.data.fighters import Role
from scottfu.data.level_format import (
    LONGEST_LINE,
    MOST_LINES,
    Conditional,
    Enemy,
    Fight,
    Level,
    SetPiece,
    Trigger,
)
from scottfu.data.reader.problems import Place
from scottfu.editor.model.field import (
    HALF_SECONDS,
    MIXED,
    Aim,
    Choice,
    Edit,
    Field,
    Option,
    Row,
    seconds,
)
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.naming import free_name
from scottfu.editor.model.palette import FIRST_LINE, fighter_title, spelt
from scottfu.editor.model.places import amended, at, changed_all
from scottfu.editor.model.sentences import cause_words, effect_words, flag_words, when_words
from scottfu.editor.model.wiring import (
    Cause,
    Effect,
    Wiring,
    causes_of,
    effects_of,
    flag_at,
    flags_elsewhere,
    is_made_up,
    linked,
    named,
    unlinked,
    unnamed,
    with_flag,
)

_CAUSES = (
    ("An enemy is beaten…", "Click the enemy.", "enemies", ("beaten",)),
    ("A prop is broken…", "Click the prop.", "props", ("broken",)),
    ("Something happens in a fight…", "Click the fight's red bar.", "fights", ()),
    ("A door is opened…", "Click the door.", "terrain", ("opened",)),
    ("A moving platform is stood on…", "Click the platform.", "terrain", ("boarded",)),
    ("A trigger goes off…", "Click the trigger.", "triggers", ()),
)
"""Each one's entry in the list, its prompt, and the part and happenings that it is for."""
_EFFECTS = (
    ("Something appears…", "Click the enemy, wall, pit, hazard or other thing.", "appears"),
    ("Something vanishes…", "Click the wall, pit, hazard or other thing.", "vanishes"),
    ("A platform sets off…", "Click a platform that moves.", "sets_off"),
    ("A scene plays…", "Click the scene.", "plays"),
)


def link_rows(
    layout: Layout, wiring: Wiring, place: Place, owners: Sequence[Place]
) -> Iterator[Row]:
    """For the thing at `place`, which stands for all the `owners`."""
    thing = at(wiring.level, place)
    if isinstance(thing, Trigger):
        if len(owners) == 1:
            yield from _of_trigger(wiring, layout.names, place, thing)
        return
    if isinstance(thing, SetPiece):
        yield waiting_row(wiring, "Plays", owners, ("waits_for",), "Never")
    if _must_be_met(wiring, thing) and not (thing.only_if or thing.unless):
        return
    if isinstance(thing, Conditional | Enemy):
        yield waiting_row(wiring, "Appears", owners, ("only_if",), "From the start")
    if isinstance(thing, Conditional):
        yield waiting_row(wiring, "Vanishes", owners, ("unless",), "Never")


def waiting_row(
    wiring: Wiring, label: str, owners: Sequence[Place], key: Place, nothing: str
) -> Choice:
    """Chooses what the flag at that key of each owner waits for."""
    level, rules = wiring.level, wiring.rules

    def slots() -> list[Place]:
        return [(*each, *key) for each in owners]

    def options() -> list[Option]:
        free = Option(nothing, lambda level: unlinked(level, rules, slots()))
        causes = _causes(wiring, owners, lambda cause: _linking(wiring, cause, slots()))
        return [free, *causes, *_earlier(wiring, slots())]

    flag = flag_at(level, (*owners[0], *key))
    if any(flag_at(level, (*each, *key)) != flag for each in owners[1:]):
        return Choice(label, MIXED, options)
    return Choice(label, _opening(flag_words(wiring, flag)) if flag else nothing, options)


def _of_trigger(
    wiring: Wiring, names: dict[str, list[str]], place: Place, trigger: Trigger
) -> Iterator[Row]:
    rules, owners, setting = wiring.rules, (place,), partial(_setting, place)

    def speaker(name: str) -> str:
        return "The hero" if name == "hero" else fighter_title(name, rules)

    when = _opening(
        when_words(wiring, replace(trigger, anywhere=trigger.anywhere or _waits(trigger)))
    )
    yield Choice("When", when, partial(_whens, wiring, place))
    if trigger.takes:
        yield Field("Picks up", ("takes",), names["item"], spelt, owners)
    for number, line in enumerate(trigger.says):
        without = setting(says=(*trigger.says[:number], *trigger.says[number + 1 :]))
        text = Field("Says", ("says", number, "text"), owners=owners, longest=LONGEST_LINE)
        yield text._replace(remove=without, prompt="TYPE A LINE")
        if line.x is None:
            yield Field("Said by", ("says", number, "who"), names["speaker"], speaker, owners)
    if trigger.drops:
        yield Field("Drops", ("drops",), names["item"], spelt, owners, remove=setting(drops=None))
    for effect in wiring.caused_by(place):
        unlink = partial(unlinked, rules=rules, slots=[effect.slot])
        yield Choice("Then", _opening(effect_words(wiring, [effect])[0]), remove=unlink)
    if flags_elsewhere(rules) is not None and _is_remembered(trigger):
        forget = partial(unnamed, rules=rules, slot=(*place, "sets"))
        yield Field("Remember", ("sets",), (), spelt, owners, remove=forget, prompt="TYPE A NAME")
    if trigger.wins:
        yield Choice("Then", "The level is won", remove=setting(wins=False))
    yield Choice("Do", "+ Add", partial(_deeds, wiring, place))
    yield Field("Delay", ("after",), HALF_SECONDS, seconds, owners)
    if _waits(trigger):
        where = ("Once he is here", "Anywhere").__getitem__
        yield Field("Where", ("anywhere",), (False, True), where, owners)
    yield waiting_row(wiring, "Not once", owners, ("unless",), "No limit")


def _setting(place: Place, **changes: object) -> Edit:
    return lambda level: amended(level, place, **changes)


def _is_remembered(trigger: Trigger) -> bool:
    return bool(trigger.sets and not is_made_up(trigger.sets))


def _earlier(wiring: Wiring, slots: Sequence[Place]) -> Iterator[Option]:
    """What has happened in a pack's other levels."""

    def heeding(flag: str) -> Edit:
        return lambda level: with_flag(unlinked(level, wiring.rules, slots), slots, flag)

    for flag in flags_elsewhere(wiring.rules) or ():
        yield Option(f"In another stage: {spelt(flag)}", heeding(flag))


def _waits(trigger: Trigger) -> bool:
    return bool(trigger.only_if or trigger.takes)


def _whens(wiring: Wiring, place: Place) -> list[Option]:
    level, rules, slot = wiring.level, wiring.rules, (*place, "only_if")

    def plainly(*, anywhere: bool, takes: str | None = None) -> Edit:
        return lambda level: amended(
            unlinked(level, rules, [slot]), place, anywhere=anywhere, takes=takes
        )

    def after(cause: Cause) -> Edit:
        link = _linking(wiring, cause, [slot])
        return lambda level: amended(link(level), place, anywhere=True, takes=None)

    def picking_up(other: Place) -> list[Option]:
        thing = at(level, other)
        kind = thing.kind if other[0] == "items" else thing.holds if other[0] == "props" else None
        return [Option(spelt(kind), plainly(anywhere=True, takes=kind))] if kind else []

    def one_more(other: Place) -> list[Option]:
        causes = causes_of(level, rules, other)
        if not causes or causes[0].how != "beaten" or at(level, other).sets:
            return []
        return [Option("Him too", lambda level: amended(level, other, sets=flag))]

    flag = flag_at(level, slot)
    has_items = level.items or any(each.holds for each in level.props)
    pick_up = Aim("Click the item, or the prop that hides it.", picking_up) if has_items else None
    options = [
        Option("The hero gets here", plainly(anywhere=False)),
        Option("The level begins", plainly(anywhere=True)),
        Option("Something is picked up…", pick_up),
        *_causes(wiring, [place], after),
        *_earlier(wiring, [slot]),
    ]
    if any(each.how == "beaten" for each in wiring.causes.get(flag or "", ())):
        options.append(Option("One more enemy is beaten too…", Aim("Click the enemy.", one_more)))
    return options


def _deeds(wiring: Wiring, place: Place) -> list[Option]:
    level, rules = wiring.level, wiring.rules
    trigger, cause = at(level, place), Cause("gone_off", (*place, "sets"))
    setting = partial(_setting, place)

    def doing(how: str, other: Place) -> list[Option]:
        if other == place or _must_be_met(wiring, at(level, other)):
            return []
        effects: list[Effect] = [each for each in effects_of(level, other) if each.how == how]
        return [Option(how, _linking(wiring, cause, [each.slot])) for each in effects[:1]]

    speaks = setting(says=(*trigger.says, FIRST_LINE)) if len(trigger.says) < MOST_LINES else None
    drops = None if trigger.drops else setting(drops=next(iter(rules.things.items)))
    lacking = {"sets_off": not any(e.moves for e in level.terrain), "plays": not level.set_pieces}
    deeds = [
        Option("Someone speaks", speaks),
        Option("An item drops", drops),
        *(
            Option(label, None if lacking.get(how) else Aim(prompt, partial(doing, how)))
            for label, prompt, how in _EFFECTS
        ),
        Option("The level is won", None if trigger.wins else setting(wins=True)),
    ]
    if (elsewhere := flags_elsewhere(rules)) is not None:
        flag = free_name("secret", {*elsewhere, *wiring.flags})
        remember = None if _is_remembered(trigger) else partial(named, slot=cause.slot, flag=flag)
        deeds.append(Option("The pack remembers it", remember))
    return deeds


def _causes(
    wiring: Wiring, owners: Sequence[Place], link: Callable[[Cause], Edit]
) -> Iterator[Option]:
    """One for each sort of cause. It is greyed out if the level has none of that sort."""
    level, rules, own = wiring.level, wiring.rules, set(owners)

    def options_at(part: str, hows: Sequence[str], other: Place) -> list[Option]:
        causes = causes_of(level, rules, other) if other[0] == part and other not in own else []
        wanted = (each for each in causes if each.how in hows or not hows)
        return [Option(_opening(cause_words(wiring, each)), link(each)) for each in wanted]

    for label, prompt, part, hows in _CAUSES:
        aim = Aim(prompt, partial(options_at, part, hows))
        found = any(aim.options_at((part, n)) for n in range(len(getattr(level, part))))
        yield Option(label, aim if found else None)


def _linking(wiring: Wiring, cause: Cause, slots: Sequence[Place]) -> Edit:
    def link(level: Level) -> Level:
        # One who drops in cannot also lie in ambush.
        enemies = [each[:2] for each in slots if each[0] == "enemies"]
        level = changed_all(level, enemies, lambda enemy: replace(enemy, ambush_at=None))
        return linked(level, wiring.rules, cause, slots)

    return link


def _must_be_met(wiring: Wiring, thing: object) -> bool:
    """A fight with a boss is always there."""
    cast = (e for wave in thing.waves for e in wave.enemies) if isinstance(thing, Fight) else ()
    return any(wiring.rules.fighters[each.kind].role is Role.BOSS for each in cast)


def _opening(clause: str) -> str:
    return clause[:1].upper() + clause[1:]
