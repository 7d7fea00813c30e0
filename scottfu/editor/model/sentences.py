"""Reads triggers and links back as plain sentences."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from scottfu.data.level_format import Enemy, Fight, Line, Trigger
from scottfu.data.reader.problems import Place
from scottfu.editor.model.field import seconds
from scottfu.editor.model.places import at, is_member
from scottfu.editor.model.titles import fighter_title, spelt, thing_title, title_at
from scottfu.editor.model.wiring import (
    Cause,
    Effect,
    Wiring,
    causes_of,
    effects_of,
    flag_at,
    is_made_up,
)
from scottfu.language import N_, all_of, any_of, joined, later, ngettext

# Translators: {cause} in "When {cause}, {effects}.", and also shown alone, so a main clause.
# {name} is a name of any gender, and {x} is how far along the level a thing is.
_CAUSES = {
    "beaten": N_("{name} is beaten"),
    "broken": N_("{name} is broken"),
    "opened": N_("{name} is opened"),
    "boarded": N_("the hero steps on {name}"),
    "begun": N_("the fight begins"),
    "wave": N_("wave {wave} begins"),
    "rage": N_("the boss of wave {wave} gets to rage {rage}"),
    "won": N_("the fight is won"),
    "gone_off": N_("the trigger at {x} goes off"),
    "taken": N_("the heroes take the road “{name}”"),
}
# Translators: {effects} in "When {cause}, {effects}.", and also shown alone, so a main clause.
# {name} is a name of any gender, in the singular.
_EFFECTS: dict[str, Callable[[int, str], str]] = {
    "appears": lambda n, name: ngettext("{name} appears", "{count} × {name} appear", n, name=name),
    "vanishes": lambda n, name: ngettext(
        "{name} vanishes", "{count} × {name} vanish", n, name=name
    ),
    "sets_off": lambda n, name: ngettext(
        "{name} sets off", "{count} × {name} set off", n, name=name
    ),
    "plays": lambda n, name: ngettext("{name} plays", "{count} × {name} play", n, name=name),
    "drops_in": lambda n, name: ngettext(
        "{name} drops in", "{count} × {name} drop in", n, name=name
    ),
    "armed": lambda n, _: ngettext(
        "another trigger is set off", "{count} other triggers are set off", n
    ),
    "disarmed": lambda n, _: ngettext(
        "another trigger is called off", "{count} other triggers are called off", n
    ),
    "ready": lambda n, _: ngettext("the fight is on", "{count} fights are on", n),
    "skipped": lambda n, _: ngettext("the fight is called off", "{count} fights are called off", n),
}
_INSTEAD: dict[tuple[type, str], str] = {
    (Enemy, "appears"): "drops_in",
    (Trigger, "appears"): "armed",
    (Trigger, "vanishes"): "disarmed",
    (Fight, "appears"): "ready",
    (Fight, "vanishes"): "skipped",
}
_LONGEST_QUOTE = 28


def sentence_on(wiring: Wiring, place: Place) -> str:
    """What a trigger does, or how any other thing is linked. Empty if it is not."""
    if is_member(place) or len(place) < 2:
        return ""
    level, rules = wiring.level, wiring.rules
    if isinstance(trigger := at(level, place), Trigger):
        return _of_trigger(wiring, place, trigger)
    links = [
        (flag, [each]) for each in effects_of(level, place) if (flag := flag_at(level, each.slot))
    ]
    for cause in causes_of(level, rules, place):
        if (flag := flag_at(level, cause.slot)) and flag in wiring.effects:
            links.append((flag, wiring.effects[flag]))
    return joined(" ", *(_rule(flag_words(wiring, flag), _results(wiring, e)) for flag, e in links))


def cause_words(wiring: Wiring, cause: Cause) -> str:
    thing, slot = at(wiring.level, cause.owner), cause.slot
    if cause.how == "taken":
        return _CAUSES["taken"].format(name=thing.name)
    wave, rage = (int(slot[n]) + 1 if len(slot) > n else 0 for n in (3, 5))
    title = title_at(wiring.level, cause.owner, wiring.rules)
    return _CAUSES[cause.how].format(name=title, x=str(thing.x), wave=wave, rage=rage)


# Translators: {cause} in "When {cause}, {effects}.", and also shown alone, so a main clause.
def flag_words(wiring: Wiring, flag: str) -> str:
    causes = wiring.causes.get(flag, [])
    if not causes and is_made_up(flag):
        return N_("a deleted event happens")
    if not causes:
        # Translators: {flag} is a player's name for something that happens in another stage.
        return N_("“{flag}” has happened", flag=spelt(flag))
    gang = sum(each.how == "beaten" for each in causes)
    ways = [cause_words(wiring, each) for each in causes if gang < 2 or each.how != "beaten"]
    if gang > 1:
        ways.insert(
            0,
            later(
                lambda: ngettext("{count} enemy is beaten", "all {count} enemies are beaten", gang)
            ),
        )
    return later(partial(any_of, list(dict.fromkeys(ways))))


def effect_words(wiring: Wiring, effects: Sequence[Effect]) -> list[str]:
    """Those that are alike are counted."""
    level, alike = wiring.level, Counter[tuple[str, str]]()
    for effect in effects:
        how = _INSTEAD.get((type(at(level, effect.owner)), effect.how), effect.how)
        alike[how, title_at(level, effect.owner, wiring.rules)] += 1
    return [later(partial(_EFFECTS[how], count, title)) for (how, title), count in alike.items()]


# Translators: {cause} in "When {cause}, {effects}.", and also shown alone, so a main clause.
def when_words(wiring: Wiring, trigger: Trigger) -> str:
    waits = [flag_words(wiring, trigger.only_if)] if trigger.only_if else []
    if trigger.takes:
        waits.append(N_("the hero picks up {name}", name=thing_title(trigger.takes, wiring.rules)))
    if not trigger.anywhere:
        waits.append(N_("the hero has got here") if waits else N_("the hero gets here"))
    return _listed(waits) if waits else N_("the level begins")


def _of_trigger(wiring: Wiring, place: Place, trigger: Trigger) -> str:
    deeds = [*_deeds(wiring, trigger), *effect_words(wiring, wiring.caused_by(place))]
    words = _rule(when_words(wiring, trigger), deeds or [N_("nothing happens yet")])
    if trigger.after:
        # Translators: it follows what a trigger does. {time} is such as "2 sec".
        words = joined(" ", words, N_("It waits {time} first.", time=seconds(trigger.after)))
    if trigger.unless:
        # Translators: {cause} is a main clause, so write such as "It is called off by this: ...".
        unless = N_("It is called off once {cause}.", cause=flag_words(wiring, trigger.unless))
        words = joined(" ", words, unless)
    return words


def _rule(cause: str, effects: Sequence[str]) -> str:
    # Translators: both are main clauses. If those cannot follow "when" in your language, write
    # such as "Cause: {cause}. Effect: {effects}."
    return N_("When {cause}, {effects}.", cause=cause, effects=_listed(effects))


def _results(wiring: Wiring, effects: Sequence[Effect]) -> list[str]:
    """A trigger that is set off is told by what it does."""
    fired = [e for e in effects if e.owner[0] == "triggers" and e.how == "appears"]
    words = effect_words(wiring, [each for each in effects if each not in fired])
    for each in fired:
        words += _deeds(wiring, at(wiring.level, each.owner))
        words += effect_words(wiring, wiring.caused_by(each.owner))
    return words or effect_words(wiring, fired)


def _deeds(wiring: Wiring, trigger: Trigger) -> Iterator[str]:
    yield from (_speech(wiring, each) for each in trigger.says)
    if trigger.drops:
        # Translators: an item falls from above.
        yield N_("{name} drops", name=thing_title(trigger.drops, wiring.rules))
    if trigger.wins:
        yield N_("the level is won")


def _speech(wiring: Wiring, line: Line) -> str:
    text = line.text if len(line.text) <= _LONGEST_QUOTE else f"{line.text[:_LONGEST_QUOTE]}…"
    if line.x is not None:
        return N_("a voice says “{line}”", line=text)
    if line.who == "hero":
        return N_("the hero says “{line}”", line=text)
    return N_("{name} says “{line}”", name=fighter_title(line.who, wiring.rules), line=text)


def _listed(clauses: Sequence[str]) -> str:
    return later(partial(all_of, clauses))
