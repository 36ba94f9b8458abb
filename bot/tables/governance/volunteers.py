"""Somebody asks for a seat that `/open` lists. They would see its hand, so the table must agree."""

from bot.store import votes as stored_votes
from bot.store.records import Vote
from bot.tables import limits
from bot.tables.caller import Caller
from bot.tables.errors import Refusal
from bot.tables.governance import absence, votes
from bot.tables.lobby import open_games
from bot.tables.tags import occupant_tag
from bot.tables.transaction import GameTransaction


def ask_for_seat(tx: GameTransaction, caller: Caller, seat_number: int) -> Vote:
    table, motion = tx.table, absence.VOLUNTEER
    vacant = open_games.vacant_seats(tx.db, table, caller.id, tx.now)
    seat = next((seat for seat in vacant if seat.number == seat_number), None)
    if seat is None:
        raise Refusal("That seat no longer needs a substitute. /open lists those that do.")
    asked = stored_votes.asked_in_running_games(tx.db, table.guild_id, motion.kind, caller.id)
    here = {vote.state for vote in asked if vote.game_id == table.id}
    if "open" in here:
        raise Refusal("You have already asked that table. I will tell you its answer.")
    if "failed" in here:
        raise Refusal("That table has already said no. Its players can still offer you a seat.")
    if any((vote.kind, vote.seat) == (motion.kind, seat.number) for vote in votes.in_force(tx)):
        raise Refusal("The table is deciding on somebody else for that seat. Look again in a day or two.")
    limits.check_new_seat_request(sum(vote.state == "open" for vote in asked))
    question = f"{tx.tag(caller)} offers to take over the seat of {occupant_tag(seat)}."
    voters = [voter for voter in table.holders if voter != seat.user_id]
    terms = {"user": caller.id, "was": seat.user_id or 0, "firm": False, "stood_in": True}
    return votes.propose(tx, caller, motion, question, voters, seat.number, False, **terms)
