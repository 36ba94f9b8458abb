"""The cogs that the bot loads. A new one is added here."""

from bot.cogs.after.positions import Positions
from bot.cogs.after.replay import Replay
from bot.cogs.after.review import Reviews
from bot.cogs.base import BaseCog
from bot.cogs.community.leaderboard import Leaderboard
from bot.cogs.community.personal import Personal
from bot.cogs.community.privacy import Privacy
from bot.cogs.community.server_check import Check
from bot.cogs.community.server_games import ServerGames
from bot.cogs.community.server_setup import ServerSetup
from bot.cogs.community.servers import Servers
from bot.cogs.community.stats import Stats
from bot.cogs.game.lines import Lines
from bot.cogs.game.orders import Orders
from bot.cogs.game.pages import Pages
from bot.cogs.game.play import Play
from bot.cogs.game.sandbox import Sandbox
from bot.cogs.game.shortcuts import Shortcuts
from bot.cogs.governance.absence import Absence
from bot.cogs.governance.pausing import Pausing
from bot.cogs.governance.team_threads import TeamThreads
from bot.cogs.governance.undo import Undo
from bot.cogs.governance.voting import Voting
from bot.cogs.lobby.formats import Formats
from bot.cogs.lobby.guests import Guests
from bot.cogs.lobby.new_game import NewGame
from bot.cogs.lobby.open_games import OpenGames
from bot.cogs.lobby.queues import Queues
from bot.cogs.lobby.rematch import Rematch
from bot.cogs.referee.reports import Reports
from bot.cogs.referee.rulings import Rulings
from bot.cogs.reference.help import Help
from bot.cogs.reference.key import Key
from bot.cogs.reference.learn import Learn
from bot.cogs.reference.lookups import Lookups
from bot.cogs.reference.why import Why
from bot.cogs.tournaments.entrants import Entrants
from bot.cogs.tournaments.organisers import Organisers

COGS: tuple[type[BaseCog], ...] = (
    NewGame,
    Guests,
    OpenGames,
    Queues,
    Rematch,
    Formats,
    Play,
    Shortcuts,
    Orders,
    Lines,
    Pages,
    Sandbox,
    Undo,
    Absence,
    Pausing,
    Voting,
    TeamThreads,
    Reports,
    Rulings,
    Replay,
    Reviews,
    Positions,
    Personal,
    Privacy,
    Stats,
    Leaderboard,
    Servers,
    Check,
    ServerSetup,
    ServerGames,
    Entrants,
    Organisers,
    Help,
    Key,
    Learn,
    Lookups,
    Why,
)
