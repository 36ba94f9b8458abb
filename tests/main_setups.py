"""The set-ups that have a stored save and a stored playthrough, as (game, players, options) by name."""

MAIN_SETUPS = {
    "imperium": ("imperium", 4, {}),
    "imperium-solo": ("imperium", 1, {}),
    "imperium-two": ("imperium", 2, {}),
    "imperium-bloodlines-tech": ("imperium", 3, {"bloodlines": "on", "tech": "on"}),
    "uprising": ("uprising", 4, {}),
    "uprising-solo": ("uprising", 1, {}),
    "uprising-choam": ("uprising", 3, {"choam": "on"}),
    "uprising-bloodlines-tech": ("uprising", 4, {"choam": "on", "bloodlines": "on", "tech": "on"}),
    "uprising-ix-immortality": ("uprising", 4, {"choam": "on", "ix": "on", "immortality": "on"}),
    "uprising-six": ("uprising", 6, {}),
    "conquest": ("conquest", 4, {}),
    "conquest-alliance": ("conquest", 2, {"alliance": "on"}),
    "clone-wars": ("clone-wars", 4, {}),
}
