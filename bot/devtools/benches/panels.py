"""Measure how many of a game's panels fit one screen of a phone, in Chromium.

People play a seeded game from their DMs on the demo's Discord, and each panel that asks one of them a
question is laid out by the demo's page at 390 x 844. It fits if all from the question to the foot of the
message is within the 640 px that the phone's and Discord's bars leave. The target is 90%.
"""

import argparse
import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import rules
from bot.cli import arguments
from bot.cli.errors import CommandError, missing_extra
from bot.cli.output import print_json, print_table, verdict
from bot.devtools.benches._statistics import percentile
from bot.devtools.demo import chromium
from bot.panels.kit import phone

if TYPE_CHECKING:
    from bot.devtools.benches._panel_page import Size

TARGET = 0.9


def configure(parser: argparse.ArgumentParser) -> None:
    arguments.add_games(parser)
    arguments.add_seed(parser)
    parser.add_argument("--panels", metavar="N", type=arguments.at_least(1), help="stop after so many")
    parser.add_argument(
        "--screenshots", metavar="DIR", type=Path, help="save the tallest panel of each kind of question"
    )
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> None:
    setups = arguments.setups_from(args)
    if not all(map(find_spec, ("playwright", "simcord", "markdown_it", "linkify_it"))):
        raise missing_extra("bench", "This bench")
    if chromium.executable() is None:
        raise CommandError(f"{chromium.MISSING}.")
    if args.screenshots:
        args.screenshots.mkdir(parents=True, exist_ok=True)
    # It warns, at every start, that voice is not installed.
    logging.getLogger("discord.client").setLevel(logging.ERROR)
    reports = [
        asyncio.run(measure(setup, args.seed, args.panels, args.screenshots, args.packs)) for setup in setups
    ]
    if args.json:
        print_json(reports)
        return
    print(f"Panels of {args.players} players whose question and answers fit {phone.HEIGHT} px.\n")
    print_table(
        ["Game", "Panels", "Fit", "Median", "90th", "Whole message fits", "In menus", "Cut labels", "Target"],
        (
            [
                *(each["game"], each["panels"], f"{each['fit']:.1%}", each["median_px"], each["p90_px"]),
                *(f"{each['whole_fit']:.1%}", f"{each['in_menus']:.1%}", each["cut"], verdict(each["met"])),
            ]
            for each in reports
        ),
    )
    missed = [[each["game"], kind, *row.values()] for each in reports for kind, row in each["misses"].items()]
    if missed:
        print("\nKinds of question that miss:\n")
        print_table(["Game", "Question", "Too tall", "Of", "Tallest"], missed)


async def measure(
    setup: rules.Setup,
    seed: str,
    most: int | None = None,
    screenshots: Path | None = None,
    packs: Path | None = None,
) -> dict[str, Any]:
    from bot.devtools.benches import _panel_game, _panel_page
    from bot.devtools.demo.site import serving

    async with _panel_game.seeded_demo(setup, seed, packs) as demo:
        panels = await _panel_game.play(demo, seed, most)
        async with serving(demo) as address, _panel_page.phone_page(address) as page:
            sizes = await page.measure(panels)
            by_height = sorted(zip(sizes, panels, strict=True), key=lambda pair: pair[0].needed)
            for kind, panel in {panel.kind: panel for _, panel in by_height}.items():
                if screenshots:
                    await page.screenshot(panel, screenshots / f"{setup.game}-{kind}.png")
    return {"game": setup.game, **_report([panel.kind for panel in panels], sizes)}


def _report(kinds: Sequence[str], sizes: Sequence["Size"]) -> dict[str, Any]:
    heights = [size.needed for size in sizes]
    by_kind = defaultdict(list)
    for kind, height in zip(kinds, heights, strict=True):
        by_kind[kind].append(height)
    misses = {
        kind: {"too_tall": sum(h > phone.HEIGHT for h in own), "of": len(own), "tallest_px": max(own)}
        for kind, own in by_kind.items()
        if max(own) > phone.HEIGHT
    }
    fit = sum(height <= phone.HEIGHT for height in heights) / len(sizes)
    return {
        "panels": len(sizes),
        "fit": fit,
        "median_px": percentile(heights, 50),
        "p90_px": percentile(heights, 90),
        "whole_fit": sum(size.whole <= phone.HEIGHT for size in sizes) / len(sizes),
        "in_menus": sum(size.in_menus for size in sizes) / len(sizes),
        "cut": sum(size.cut for size in sizes),
        "misses": dict(sorted(misses.items(), key=lambda item: -item[1]["too_tall"])),
        "met": fit >= TARGET,
    }
