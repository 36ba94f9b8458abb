"""Bringing a saved state from each earlier format to the next."""

from typing import Any

from rules.core.migrations import Migration


def _rename_step_and_question_fields(state: Any) -> Any:
    for step in state["steps"]:
        step["kind"] = step.pop("name")
    for side in state["sides"]:
        asked = side["open_question"] = side.pop("ask")
        if asked:
            asked["travel"] = asked.pop("errand")
    return state


MIGRATIONS: dict[int, Migration] = {1: _rename_step_and_question_fields}
