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
from scottfu.editor.model.palette import FIRST_LINE
from scottfu.editor.model.places import amended, at, changed_all
from scottfu.editor.model.sentences import cause_words, effect_words, flag_words, when_words
from scottfu.editor.model.titles import fighter_title, spelt, thing_title, title_at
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
from scottfu.language import N_, NP_, later, shown

# Translators: what a thing can wait for, and then how to say which one.
_CAUSES = (
    (N_("An enemy is beaten…"), N_("Click the enemy."), "enemies", ("beaten",)),
    (N_("A prop is broken…"), N_("Click the prop."), "props", ("broken",)),
    (N_("Something happens in a fight…"), N_("Click the fight's red bar."), "fights", ()),
    (N_("A door is opened…"), N_("Click the door."), "terrain", ("opened",)),
    (N_("A moving platform is stood on…"), N_("Click the platform."), "terrain", ("boarded",)),
    (N_("A trigger goes off…"), N_("Click the trigger."), "triggers", ()),
)
"""Each one's entry in the list, its prompt, and the part and happenings that it is for."""
# Translators: what a trigger can do, and then how to say to which thing.
_EFFECTS = (
    (N_("Something appears…"), N_("Click the enemy, wall, pit, hazard or other thing."), "appears"),
    (N_("Something vanishes…"), N_("Click the wall, pit, hazard or other thing."), "vanishes"),
    (N_("A platform sets off…"), N_("Click a platform that moves."), "sets_off"),
    (N_("A scene plays…"), N_("Click the scene."), "plays"),
)


# Translators: a row's short label, and its value: when a scene plays, or a thing comes or goes.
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
        yield waiting_row(wiring, N_("Plays"), owners, ("waits_for",), N_("Never"))
    if _must_be_met(wiring, thing) and not (thing.only_if or thing.unless):
        return
    if isinstance(thing, Conditional | Enemy):
        yield waiting_row(wiring, N_("Appears"), owners, ("only_if",), N_("From the start"))
    if isinstance(thing, Conditional):
        yield waiting_row(wiring, N_("Vanishes"), owners, ("unless",), N_("Never"))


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


# Translators: the rows of a trigger, each of one or two short words. Drops: an item falls.
# Remember: a name by which later stages know of it. Do: adds a deed.
def _of_trigger(
    wiring: Wiring, names: dict[str, list[str]], place: Place, trigger: Trigger
) -> Iterator[Row]:
    rules, owners, setting = wiring.rules, (place,), partial(_setting, place)
    item = partial(thing_title, rules=rules)

    def speaker(name: str) -> str:
        return N_("The hero") if name == "hero" else fighter_title(name, rules)

    # What it picks up has the next row, if there is more to say here.
    takes = None if trigger.only_if else trigger.takes
    plain = replace(trigger, takes=takes, anywhere=trigger.anywhere or _waits(trigger))
    when = _opening(when_words(wiring, plain))
    yield Choice(N_("When"), when, partial(_whens, wiring, place))
    if trigger.takes:
        yield Field(N_("Picks up"), ("takes",), names["item"], item, owners)
    for number, line in enumerate(trigger.says):
        without = setting(says=(*trigger.says[:number], *trigger.says[number + 1 :]))
        text = Field(N_("Says"), ("says", number, "text"), owners=owners, longest=LONGEST_LINE)
        yield text._replace(remove=without, prompt=N_("TYPE A LINE"))
        if line.x is None:
            yield Field(N_("Said by"), ("says", number, "who"), names["speaker"], speaker, owners)
    if trigger.drops:
        yield Field(
            N_("Drops"), ("drops",), names["item"], item, owners, remove=setting(drops=None)
        )
    for effect in wiring.caused_by(place):
        unlink = partial(unlinked, rules=rules, slots=[effect.slot])
        yield Choice(N_("Then"), _opening(effect_words(wiring, [effect])[0]), remove=unlink)
    if flags_elsewhere(rules) is not None and _is_remembered(trigger):
        forget = partial(unnamed, rules=rules, slot=(*place, "sets"))
        yield Field(
            N_("Remember"), ("sets",), (), spelt, owners, remove=forget, prompt=N_("TYPE A NAME")
        )
    if trigger.wins:
        yield Choice(N_("Then"), N_("The level is won"), remove=setting(wins=False))
    yield Choice(NP_("trigger", "Do"), N_("+ Add"), partial(_deeds, wiring, place))
    yield Field(N_("Delay"), ("after",), HALF_SECONDS, seconds, owners)
    if _waits(trigger):
        where = (N_("Once he is here"), N_("Anywhere")).__getitem__
        yield Field(N_("Where"), ("anywhere",), (False, True), where, owners)
    yield waiting_row(wiring, N_("Unless"), owners, ("unless",), N_("Never"))


def _setting(place: Place, **changes: object) -> Edit:
    return lambda level: amended(level, place, **changes)


def _is_remembered(trigger: Trigger) -> bool:
    return bool(trigger.sets and not is_made_up(trigger.sets))


def _earlier(wiring: Wiring, slots: Sequence[Place]) -> Iterator[Option]:
    """What has happened in a pack's other levels."""

    def heeding(flag: str) -> Edit:
        return lambda level: with_flag(unlinked(level, wiring.rules, slots), slots, flag)

    for flag in flags_elsewhere(wiring.rules) or ():
        yield Option(N_("In another stage: {flag}", flag=spelt(flag)), heeding(flag))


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
        return (
            [Option(title_at(level, other, rules), plainly(anywhere=True, takes=kind))]
            if kind
            else []
        )

    def one_more(other: Place) -> list[Option]:
        causes = causes_of(level, rules, other)
        if not causes or causes[0].how != "beaten" or at(level, other).sets:
            return []
        return [
            Option(title_at(level, other, rules), lambda level: amended(level, other, sets=flag))
        ]

    flag = flag_at(level, slot)
    has_items = level.items or any(each.holds for each in level.props)
    pick_up = (
        Aim(N_("Click the item, or the prop that hides it."), picking_up) if has_items else None
    )
    options = [
        Option(N_("The hero gets here"), plainly(anywhere=False)),
        Option(N_("The level begins"), plainly(anywhere=True)),
        Option(N_("Something is picked up…"), pick_up),
        *_causes(wiring, [place], after),
        *_earlier(wiring, [slot]),
    ]
    if any(each.how == "beaten" for each in wiring.causes.get(flag or "", ())):
        options.append(
            Option(N_("One more enemy is beaten too…"), Aim(N_("Click the enemy."), one_more))
        )
    return options


def _deeds(wiring: Wiring, place: Place) -> list[Option]:
    level, rules = wiring.level, wiring.rules
    trigger, cause = at(level, place), Cause("gone_off", (*place, "sets"))
    setting = partial(_setting, place)

    def doing(how: str, other: Place) -> list[Option]:
        if other == place or _must_be_met(wiring, at(level, other)):
            return []
        effects: list[Effect] = [each for each in effects_of(level, other) if each.how == how]
        return [
            Option(title_at(level, other, rules), _linking(wiring, cause, [each.slot]))
            for each in effects[:1]
        ]

    speaks = setting(says=(*trigger.says, FIRST_LINE)) if len(trigger.says) < MOST_LINES else None
    drops = None if trigger.drops else setting(drops=next(iter(rules.things.items)))
    lacking = {"sets_off": not any(e.moves for e in level.terrain), "plays": not level.set_pieces}
    deeds = [
        Option(N_("Someone speaks"), speaks),
        Option(N_("An item drops"), drops),
        *(
            Option(label, None if lacking.get(how) else Aim(prompt, partial(doing, how)))
            for label, prompt, how in _EFFECTS
        ),
        Option(N_("The level is won"), None if trigger.wins else setting(wins=True)),
    ]
    if (elsewhere := flags_elsewhere(rules)) is not None:
        flag = free_name("secret", {*elsewhere, *wiring.flags})
        remember = None if _is_remembered(trigger) else partial(named, slot=cause.slot, flag=flag)
        deeds.append(Option(N_("The pack remembers it"), remember))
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
    return later(lambda: shown(clause)[:1].upper() + shown(clause)[1:])
