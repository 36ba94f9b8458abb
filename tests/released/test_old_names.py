import subprocess
import sys

import pytest

import bot.old_names
import rules.old_names

MOVED = rules.old_names.MOVED_MODULES | bot.old_names.MOVED_MODULES
MOVED["bot.loopback.server"] = "bot.devtools.fake_discord.server"


@pytest.mark.parametrize("old", MOVED)
def test_an_old_name_is_the_moved_module_itself_even_as_a_programs_first_import(old):
    package, _, name = old.rpartition(".")
    script = (
        f"from {package} import {name} as also; import {old}; import {MOVED[old]} as new;"
        f"assert {old} is also is new and new.__name__ == new.__spec__.name == '{MOVED[old]}'"
    )

    subprocess.run([sys.executable, "-c", script], check=True)
