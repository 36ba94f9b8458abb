"""Checking requests against Discord's OpenAPI description, which is not part of this project."""

import json
import re
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

_IDS = ("id", "recipient_id", "users", "applied_tags")


class Schema:
    def __init__(self, path):
        self._description = json.loads(Path(path).read_text(encoding="utf-8"))
        self._whole = Draft202012Validator(self._description)
        # The most literal first, so that `@original` is not taken for a message's id.
        templates = sorted(self._description["paths"], key=lambda template: template.count("{"))
        self._routes = [(re.compile(re.sub(r"\{\w+\}", "[^/]+", each)), each) for each in templates]

    def broken(self, requests):
        """Every complaint, with the request that it is about."""
        return [
            f"{request.method} {request.path}: {complaint}"
            for request in requests
            if (complaint := self._complaint(request))
        ]

    def _complaint(self, request):
        template = next((each for pattern, each in self._routes if pattern.fullmatch(request.path)), None)
        operation = self._description["paths"].get(template, {}).get(request.method.lower())
        if operation is None:
            return "Discord has no such route"
        if request.json is None:
            return ""
        schema = operation["requestBody"]["content"]["application/json"]["schema"]
        error = best_match(self._whole.evolve(schema=schema).iter_errors(_with_text_ids(request.json)))
        return f"{error.json_path}: {error.message[:200]}" if error else ""


def _with_text_ids(value, key=""):
    """discord.py sends these ids as numbers. Discord takes them, though its description asks for text."""
    if isinstance(value, dict):
        return {name: _with_text_ids(inner, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [_with_text_ids(inner, key) for inner in value]
    return str(value) if key in _IDS and isinstance(value, int) else value
