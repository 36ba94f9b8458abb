"""A Clone Wars player who asks to be waited for, to play Allies in a teammate's turn."""


def holder_out_of_turn(game):
    if not any(decision.kind == "action" for decision in game.decisions()):
        return None
    return next((d.seat for d in game.decisions() if not d.blocking and "stops:on" in d.ids), None)


async def test_a_teammate_who_asked_is_called_before_the_villain_acts(club):
    await club.start("clone-wars", club.crowd(5), options="jedi=dealt")
    await club.hurry(until=lambda game: holder_out_of_turn(game) is not None)
    active, seat = club.on_turn(), holder_out_of_turn(club.game())
    holder = club.people[club.table().seats[seat].user_id]

    await holder.pick(await holder.open_panel(), "stops:on")
    assert club.on_turn() is active
    await active.make("end")

    assert club.on_turn() is holder
    assert "will be waited for" in club.posts[-1].text
    assert "Play an Ally first?" in holder.dms[-1].text


async def test_a_request_for_consent_says_nothing_twice(club):
    await club.start("clone-wars", club.crowd(3), options="jedi=dealt")
    await club.hurry(until=lambda game: game.state.request is not None)
    asker = club.people[club.table().seats[club.game().state.request.seat].user_id]

    assert (await asker.open_panel()).text.count("Waiting for") == 1
    assert [menu["placeholder"] for menu in club.on_turn().dms[-1].menus] == ["Standing consent"]
