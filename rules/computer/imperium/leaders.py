"""Which Leader to draft: the one with whom `normal` has done best."""

MARGINS = {
    "tessia-vernius": 0.56,
    "gurney-halleck": 0.49,
    "gaius-helen-mohiam": 0.31,
    "muaddib": 0.3,
    "count-ilban-richese": 0.25,
    "chani": 0.2,
    "feyd-rautha-harkonnen": 0.18,
    "duncan-idaho": 0.14,
    "glossu-rabban": 0.14,
    "earl-memnon-thorvald": 0.13,
    "baron-vladimir-harkonnen": 0.13,
    "lady-amber-metulli": 0.09,
    "kota-odax-of-ix": 0.06,
    "esmar-tuek": 0.05,
    "paul-atreides": 0.01,
    "shaddam-corrino-iv": 0.0,
    "steersman-yrkoon": -0.02,
    "prince-rhombur-vernius": -0.05,
    "piter-de-vries": -0.05,
    "staban-tuek": -0.05,
    "duke-leto-atreides": -0.1,
    "helena-richese": -0.1,
    "viscount-hundro-moritani": -0.11,
    "ilesa-ecaz": -0.14,
    "princess-irulan": -0.24,
    "princess-yuna-moritani": -0.24,
    "archduke-armand-ecaz": -0.25,
    "count-hasimir-fenring": -0.28,
    "lady-jessica": -0.31,
    "lady-margot-fenring": -0.34,
    "countess-ariana-thorvald": -0.37,
    "liet-kynes": -0.48,
}
"""Victory points above the table's mean, from `leader_trials`. They hold for the computer's play only."""


def worth(key: str) -> float:
    """A Leader from an owner's pack counts as an average one."""
    return MARGINS.get(key, 0.0)
