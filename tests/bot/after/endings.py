"""Quick ways to a finished game, and to what the bot uploaded."""

import rules.computer


async def finish(club, best=None):
    """`best` plays well, and the others at random; with no `best`, all play well."""

    def advance(tx):
        for _ in range(150):
            game = tx.game
            if not game.waiting():
                return
            seat = tx.table.seats[game.waiting()[0]]
            level = "normal" if best is None or seat.user_id == best.id else "random"
            option_id = rules.computer.pick(game, seat.number, level, club.rng)
            tx.play(seat, option_id, "computer" if seat.computer else "person")
            tx.end_free_undo()

    while club.table().status == "running":
        await club.change(advance)
    return club.posts[-1]


def uploads(club, message):
    return {one["filename"]: club.env.backend.cdn.get(one["url"]) for one in message.stored.attachments}


def alt_texts(message):
    return {one["filename"]: one["description"] for one in message.stored.attachments}
