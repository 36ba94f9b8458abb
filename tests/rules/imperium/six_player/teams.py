"""Ana is Muad'Dib, with Cy on her left and Eli on her right. Dee is Shaddam, with Fay left and Ben right."""

from tests.rules.imperium.table import Table

MUADDIB, SHADDAM = 0, 3


def six(**options):
    """The table, then its six players."""
    table = Table("uprising", 6, **options).has(intrigue_top=["Devour", "Impress"])
    return table, *table.players


def commanding(seat, **options):
    """The table, this Commander, and their left and right Allies, on the Commander's turn."""
    table, *players = six(active=seat, **options)
    return table, players[seat], players[(seat + 2) % 6], players[(seat + 4) % 6]


def activates(commander, ally):
    return commander.picks(f"activate:{ally.seat}")
