"""Having an event looked at again, and the messages that it sends."""

from bot.store import live_posts, people, tournaments
from bot.store.records import ServerTimer
from bot.store.tournament_messages import (
    ChannelMessage,
    EntrantNews,
    EntrantNotice,
    RoundBegun,
    TournamentEnded,
    TournamentMoved,
    TournamentPost,
)
from bot.store.tournaments import TIMER, Entrant, Tournament
from bot.tables.server_transaction import ServerTransaction

RETRY = 300.0


def changed(tx: ServerTransaction, tournament: Tournament) -> None:
    """Store it. After the commit its message is brought up to date, and it goes on if it can."""
    tournament.needs_post = True
    tournaments.save(tx.db, tournament)
    tx.set_timer(TIMER, tx.now, tournament.id)


def on_timer(tx: ServerTransaction, timer: ServerTimer) -> None:
    """The work takes many transactions, so the timer stays until the last, in case one fails."""
    if tournament := tournaments.get(tx.db, timer.key):
        # A game that was moved to another server sets that server's timer.
        if tournament.guild_id == tx.guild_id:
            tx.set_timer(TIMER, tx.now + RETRY, tournament.id)
        tx.tournaments_due.append(tournament.id)


def post_name(tournament: Tournament) -> str:
    return f"tournament {tournament.id}"


def post_if_needed(tx: ServerTransaction, tournament: Tournament) -> None:
    if tournament.needs_post:
        tournament.needs_post = False
        tournaments.save(tx.db, tournament)
        message = TournamentPost(tournament.id, tournaments.organiser(tx.db, tournament.id))
        tx.update_post(post_name(tournament), tournament.channel_id, message)


def retire_old_post(tx: ServerTransaction, tournament: Tournament) -> None:
    """If the event has left its message's channel, that message is edited once more to say so."""
    old = live_posts.get(tx.db, tx.guild_id, post_name(tournament))
    if old and old.channel_id != tournament.channel_id:
        name = f"{post_name(tournament)} before {old.message_id}"
        live_posts.remove(tx.db, tx.guild_id, post_name(tournament))
        live_posts.put(tx.db, tx.guild_id, name, *old)
        tx.update_post(name, old.channel_id, TournamentMoved(tournament.id))


def tell(tx: ServerTransaction, entrant: Entrant, news: EntrantNews, round: int = 0) -> None:
    if entrant.user_id and people.get(tx.db, entrant.user_id).takes_dms:
        tx.dm(entrant.user_id, EntrantNotice(entrant.tournament_id, news, round))


def announce_round(tx: ServerTransaction, tournament: Tournament, round: int) -> None:
    _announce(tx, tournament, RoundBegun(tournament.id, tournaments.organiser(tx.db, tournament.id), round))


def announce_end(tx: ServerTransaction, tournament: Tournament) -> None:
    _announce(tx, tournament, TournamentEnded(tournament.id, tournaments.organiser(tx.db, tournament.id)))


def _announce(tx: ServerTransaction, tournament: Tournament, message: ChannelMessage) -> None:
    for channel_id in dict.fromkeys(filter(None, [tournament.channel_id, tx.settings.results_channel])):
        tx.post(channel_id, message)
