"""Small catalogs, made as the real ones are."""

from scottfu.data.catalog import Content
from scottfu.language.messages import DATA_CONTEXT
from tools.translate import catalogs
from tools.translate.found import Found

WORDS = {
    "fr": {
        (None, "PLAY"): "JOUER",
        (None, "OPTIONS"): "RÉGLAGES",
        (None, "RESUME"): "REPRENDRE",
        (None, "Back"): "Retour",
        ("body", "Back"): "Dos",
        (None, "{name} scores {points}"): "{points} pour {name}",
        (None, "line {number}"): "ligne {number}",
        (None, "did you mean {name}?"): "plutôt {name} ?",
        (None, "No space left on device"): "Le disque est plein",
        (DATA_CONTEXT, "Back"): "Derrière",
        ("thing", "Duck"): "Canard",
        ("tip", "Duck"): "Se baisser",
        (DATA_CONTEXT, "Spike"): "Pointu",
        (DATA_CONTEXT, "Scott"): "Écossais",
        (DATA_CONTEXT, "The Neighborhood"): "Le Quartier",
        (DATA_CONTEXT, "Pier Pressure"): "Jetée à l'eau",
    },
    "pl": {
        (None, "PLAY"): "GRAJ",
        (None, ("{count} life", "{count} lives")): ("życie", "{count} życia", "{count} żyć"),
    },
    "pt_BR": {(None, "PLAY"): "JOGAR"},
    "es": {(None, "PLAY"): "JUGAR"},
    "de": {(None, "PLAY"): "SPIELEN"},
}


def write_catalogs(root):
    for code, words in WORDS.items():
        template = catalogs.template_of(Found(text, context, "") for context, text in words)
        catalog = catalogs.updated(template, code)
        for (context, text), translation in words.items():
            catalog.get(text, context).string = translation
        file = Content.LANGUAGE.path_in(root, code)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(catalogs.as_mo(catalog, code))
