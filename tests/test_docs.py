import pkgutil
import re
import runpy
import sqlite3
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pytest

from bot.cli.discovery import modules_of
from bot.ops import metrics
from bot.settings import Settings
from bot.store.sqlite import schema
from tests.released.surface import PACKAGES

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
ARCHITECTURE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    targets = [(page.parent / path if path else page, anchor) for path, anchor in links]

    assert [path for path, _ in targets if not path.exists()] == []
    assert [anchor for path, anchor in targets if anchor and anchor not in anchors(path)] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")

    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_contracts_example_plays_a_game(tmp_path):
    script = tmp_path / "example.py"
    script.write_text(re.search(r"```python\n(.*?)```", ARCHITECTURE, re.DOTALL)[1], encoding="utf-8")

    assert runpy.run_path(str(script))["game"].result() is not None


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_dotted_name_and_path_of_the_code_exists(page):
    text = page.read_text(encoding="utf-8")

    for name in re.findall(r"`((?:bot|render|rules)(?:\.\w+)+)`", text):
        pkgutil.resolve_name(name)
    paths = re.findall(r"`((?:bot|data|render|rules|tests)/[\w./-]+)`", text)
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_architecture_lists_every_package():
    packages = [
        f"{top}.{path.parent.name}"
        for top in ("bot", "render", "rules")
        for path in ROOT.glob(f"{top}/*/__init__.py")
    ]

    assert [package for package in packages if f"`{package}`" not in ARCHITECTURE] == []


@pytest.mark.parametrize("package", PACKAGES)
def test_the_architecture_lists_exactly_the_public_names(package):
    row = re.search(
        rf"^\| `{package}` \| (.+) \|$", ARCHITECTURE.partition("## What is public")[2], re.MULTILINE
    )

    assert sorted(re.findall(r"`(\w+)`", row[1])) == sorted(import_module(package).__all__)


def unlisted(page, names):
    """Those that begin no span of code on the page."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    assert names
    return [name for name in names if not re.search(rf"`{name}[`{{ ]", text)]


@pytest.mark.parametrize("package", ["bot.cli.commands", "bot.devtools.benches"])
def test_every_command_and_bench_is_listed(package):
    assert unlisted("cli.md", list(modules_of(package))) == []


def test_every_setting_is_listed():
    fields = Settings.model_fields.items()
    names = [field.validation_alias or f"TURNPOST_{name.upper()}" for name, field in fields]

    assert unlisted("hosting.md", names) == []


def test_every_metric_is_listed():
    own = [metric for metric in metrics.REGISTRY.collect() if metric.name.startswith("turnpost_")]
    names = [metric.name + ("_total" if metric.type == "counter" else "") for metric in own]

    assert unlisted("operations.md", [name.removeprefix("turnpost_") for name in names]) == []


def test_every_table_and_the_schemas_number_are_listed():
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(schema.upgrade_script(0))

        assert unlisted("architecture.md", schema.tables(db)) == []
    assert f"which is now {schema.latest()}." in (ROOT / "docs" / "operations.md").read_text(encoding="utf-8")
