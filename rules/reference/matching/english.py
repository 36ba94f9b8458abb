"""What the search knows of English, whatever the game."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _groups(text: str) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(word.strip() for word in line.split(",")) for line in text.strip().splitlines())


IGNORED = _words("""
    a about actually ah allowed also am an and any anybody anyone anything anyway anyways are as at be because
    been being btw but by can clarify confused could did disagree do does doing done eh else elses even ever
    exactly explain for from gonna got guess had happen happened happens has have having he hello her here
    hers hes hey hi him his hmm how hows i id idk if ill im in into is it its ive just kinda know legal let
    lets like lol may me mean meaning means might mine much my of oh ok okay on onto or our ours please pls
    plz possible question quick really remind rule rules s say says shall she shes should so some somebody
    someone someones something sorry still stuff such supposed sure tell than thanks that thats the their
    theirs them then there theres these they theyre thing things think this tho those though to u uh um ur us
    very wait wanna want wants was way we well were weve what whats whether which while whose why will with
    wondering work working works would wtf yes yet you your youre yours
""")
"""Words that say nothing of the subject."""

WEAK = _words("""
    all already another back come count each every get give go make many must need no now off only other out
    own put take up use when where who 1
""")
"""Words that help to choose between entries on one subject, but never name a subject."""

EVERYDAY = _words("""
    able accident accidentally across ago ahead almost alone along always amount anymore anytime anywhere
    apparently apply argue argument around automatically available away bad basically before behind beside
    between big bit both bother bottom bring broke brought bunch call came care certain chance change chuck
    close completely correct couple crap current currently damn deal decent decide definitely depend different
    directly down drop dumb dump during each earlier early either enough entire everybody everyone everything
    everywhere exact except extra fair far feel felt few final find fine finish forever forgot free fresh
    friend front full further gone good grab great guy half happy hard help high hit hope huge idea including
    inside instead issue itself junk kind large last later lay lead least leave left less literally little
    long lot low main making mate matter maybe mess middle mind miss mistake moment myself near nearby new
    next nice normal normally number obviously often okay old once open option outside over part past people
    per person plus pretty previous probably problem proper properly random rate rather reach ready real
    reason regular remaining rest right said same second seem seems set short side simple single sit sitting
    situation skip small somehow soon sort spare special specific spot stand stay step stick still stop
    straight stuck stupid suck suppose technically terrible themselves thought throw till time together told
    too top toss total totally toward tried true try trying type under understand unless until upon used
    useless using usual usually value versus vs waste weird went whatever whenever wherever whoever whole wish
    within worth wrong yourself
""")
"""Correctly spelt, so never taken for a slip; and no sign of a foreign subject when no entry has them."""

SAME = {
    "no": "not, dont, doesnt, didnt, cant, cannot, isnt, arent, wont, havent, hasnt, without, none, never, "
    "zero, 0, nothing, nobody, no one, noone",
    "1": "one",
    "2": "two",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "10": "ten",
    "12": "twelve",
    "first": "1st",
    "second": "2nd",
    "third": "3rd",
    "fourth": "4th",
    "fifth": "5th",
    "twice": "2 times, two times, x2, 2x",
    "must": "have to, has to, need to, needs to, gotta, got to, forced to",
    "mandatory": "compulsory, obligatory",
    "maximum": "max",
    "minimum": "min",
    "immediately": "right away, straight away, at once, instantly, on the spot",
    "opponent": "opp, opps",
    "through": "thru",
    "until": "til, till",
    "away": "afk",
    "win condition": "wincon",
    "defence": "defense, def",
    "armour": "armor",
    "favour": "favor",
    "honour": "honor",
    "manoeuvre": "maneuver",
    "neighbour": "neighbor",
    "damage": "dmg",
    "health": "hp, hit points",
    "setup": "set up",
    "cleanup": "clean up",
    "endgame": "end game",
    "tiebreaker": "tie breaker, tie break, tiebreak",
    "teammate": "team mate, partner",
    "break": "broke, broken",
    "buy": "bought, purchase",
    "choose": "chose, chosen, choice, pick",
    "die": "dies, died, dying, dead, death",
    "draw": "drew, drawn",
    "fight": "fought",
    "fly": "flew, flown",
    "get": "gain, receive, earn",
    "give": "gave, given",
    "go": "goes, went, going",
    "hold": "held",
    "keep": "kept",
    "lose": "lost, loss",
    "pay": "paid",
    "run": "ran",
    "sell": "sold",
    "send": "sent",
    "spend": "spent",
    "steal": "stole, stolen, rob, theft",
    "take": "took, taken",
    "tie": "tied, ties, tying",
    "win": "won, winner",
}
"""Each word, with the spellings and forms that stemming does not bring to it."""

KEPT_APART = {"commander": "commander", "commanders": "commander"}
"""Words that stemming would confuse with another: a Commander is not a Command."""

NEAR = _groups("""
    limit, maximum, cap, many, most
    must, mandatory, optional, decline, refuse, skip
    cost, price, pay, spend, afford, expensive, much
    discount, cheaper, less, reduce
    buy, acquire
    start, begin, setup, initial
    end, finish, over, last
    tie, equal, level, match, same, both
    more, extra, additional
    keep, save, stay, carry, remain, permanent, leftover
    again, twice, repeat, second, multiple, reuse
    several, multiple, more, stack
    empty, run, deplete
    lose, drop, fall, down
    die, kill, destroy, defeat, lose, survive
    destroy, remove, break, blow
    return, back, recall
    fight, battle, combat, attack, conflict
    move, movement, travel, walk
    refill, replace, refresh, replenish, restock
    reshuffle, shuffle
    see, look, peek, check, show, public
    secret, hidden, private
    trade, swap, exchange, give, share
    block, occupy, stop, prevent
    reward, prize, bonus
    ability, power, effect
    trigger, activate
    place, put, send
    add, combine, total, sum, together
    split, divide
    point, score
    require, need, requirement
    opponent, enemy, friend
    order, sequence, phase
    dice, roll
    flip, reveal
    adjacent, neighbour, connected
    help, assist
    complete, finish, fulfil
    discard, ditch, dump, toss, abandon, rid
    mandatory, required
    place, placement
    count, number
    double, twice
    difficulty, hard, easy
""")
"""Words that may stand for one another."""

PIECES = _words("dude dudes guy guys men cube cubes soldier soldiers army armies meeple meeples")
PIECE_NAMES = ("troop", "forces", "unit", "droid")
"""What players call their pieces in any game, and what the games call them."""
ABOUT_A_COMPONENT = _words("""
    are card cost costs do does effect explain for give how is mean much of price space text the what whats
    work
""")
"""With a component's name, these words ask only for its text."""
