"""Format files to upload."""

import json

HOUSE = """
game = "uprising"
players = 3
not_enforced = ["The winner buys the coffee"]

[options]
choam = "on"
bloodlines = "on"
"""


def with_house_rules(rules):
    return f'game = "uprising"\nnot_enforced = {json.dumps(rules, ensure_ascii=False)}\n'


async def add(person, name="House", text=HOUSE, filename="house.toml"):
    return await person.slash("format add", name=name, file=(filename, text.encode()))
