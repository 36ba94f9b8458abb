"""Which question gets which picture."""

from dataclasses import replace

from render.imperium.questions import conflict, leaders, research, spaces
from render.imperium.scene import Scene
from render.painter import Asked, Picture
from rules.imperium.view import ImperiumView

_ABOUT_THE_CONFLICT = ("deploy", "ally_deploys", "defend", "withdraw", "concede")
_MOVING_UNITS = ("deploy-end:", "use-deploy:", "use-withdraw:")


def subject_of(view: ImperiumView, asked: Asked) -> str:
    if view.seat is None:
        return ""
    if asked.kind == "space" and _named(asked, "space"):
        return "spaces"
    if asked.kind == "leader" and _named(asked, "leader"):
        return "leaders"
    if _is_about_research(asked):
        return "research"
    return "conflict" if view.state.conflict and _rests_on_the_conflict(asked) else ""


def _is_about_research(asked: Asked) -> bool:
    """In a turn the path is offered beside the other effects, which come before any deployment."""
    return asked.kind == "research" or any(option.startswith("use-research:") for option in asked.ids)


def _rests_on_the_conflict(asked: Asked) -> bool:
    if any(option.startswith(_MOVING_UNITS) for option in asked.ids):
        return True
    if asked.kind == "turn":
        # Not while effects must still be resolved: they come first, and may change the numbers.
        return "end" in asked.ids and bool(_named(asked, "deploy"))
    if asked.kind == "combat":
        return bool(_named(asked, "intrigue"))
    return asked.kind in _ABOUT_THE_CONFLICT


def draw(scene: Scene, asked: Asked) -> Picture:
    subject, seat = subject_of(scene.view, asked), scene.view.seat
    if not subject or seat is None:
        raise ValueError(f"There is no picture for this question of the kind '{asked.kind}'.")
    if subject == "spaces":
        player, keys = scene.state.players[seat], _named(asked, "space")
        canvas, is_abridged = spaces.draw_spaces(scene, player, keys)
        picture = canvas.picture("spaces.png", spaces.describe_spaces(scene, player, keys))
        return replace(picture, is_abridged=is_abridged)
    if subject == "leaders":
        keys = _named(asked, "leader")
        canvas, alt = leaders.draw_leaders(scene, keys), leaders.describe_leaders(scene, keys)
    elif subject == "research":
        player = scene.state.players[seat]
        canvas, alt = research.draw_research(scene, player), research.describe_research(scene, player)
    else:
        canvas, alt = conflict.draw_conflict(scene), conflict.describe_conflict(scene)
    return canvas.picture(f"{subject}.png", alt)


def _named(asked: Asked, verb: str) -> list[str]:
    """What the options with this verb name."""
    return [option.removeprefix(f"{verb}:") for option in asked.ids if option.startswith(f"{verb}:")]
