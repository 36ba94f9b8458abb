import asyncio


async def change_game(demo, work):
    """Moves the first game on in one of the bot's own transactions, and waits until it has been posted."""
    env = demo.simulation.env
    with env._bot_scope():
        changing = asyncio.create_task(env.bot.tables.change(1, work))
    await changing
    demo.simulation.mark_changed()
    await demo.simulation.rest()
