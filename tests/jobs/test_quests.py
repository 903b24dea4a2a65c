import pytest

QUESTS = """
spots:
  well: {well}
  lever: {lever}
quests:
  - id: fuel
    title: Fuel
    offer: I need help.
    steps:
      - {{text: Fetch wood., bring: {{log: 3}}, done: Dry enough.}}
      - {{text: Visit the haunted well., when: {{at: well}}}}
      - {{text: Name my cat., when: {{password: Biscuit}}}}
    reward: {{diamond: 1}}
  - id: gate
    title: The gate
    after: fuel
    offer: One more thing.
    steps: [{{text: Pull the lever., when: {{lever: lever}}}}]
"""


@pytest.fixture
def quests(room):
    return QUESTS.format(well=room.at(10, 0, 10), lever=room.at(-10, 0, -10))


async def takes_it_on(player):
    assert "I need help. The reward is a diamond." in await player.says("Robin, got any work?")
    assert "Fetch wood." in await player.says("Robin, sure")


async def test_two_players_each_have_their_own_progress_and_one_reward(room, keeper, customer, quests, model):
    await keeper.start(quests)
    steve, alex = await customer("Steve", 0, 3, oak_log=2, birch_log=2), await customer("Alex", 3, 0)
    await takes_it_on(steve)
    await takes_it_on(alex)
    await steve.throws(oak_log=2, birch_log=2)
    await steve.until_told("Dry enough. Visit the haunted well.")
    await steve.until_told("Here you are, Steve: ")
    assert sum((await room.inventory_of("Steve")).values()) == 1

    await keeper.stop()
    await keeper.start()
    await room.move("Alex", 10, 0, 10)
    await keeper.job.catch_up()
    assert "step 2 of 3" in await steve.says("Robin, what's next?")
    await room.move("Steve", 10, 0, 10)
    await steve.until_told("Name my cat.")
    await room.move("Steve", 0, 0, 3)
    assert "step 3 of 3" in await steve.says("Robin, is it Rex?")
    assert 'That finishes "Fuel".' in await steve.says("Robin, it's biscuit")
    await steve.until_told("Here you are, Steve: a diamond.")

    model.answers('chat("Hm.")', 'chat("Hm.")')
    await alex.says("Robin, tell me a story about the old days")
    assert "Fetch wood." in model.prompt()
    assert not [secret for secret in ("haunted", "my cat", "biscuit", "lever.") if secret in model.prompt().lower()]
    await alex.says("Robin, Biscuit")
    assert "step 1 of 3" in await alex.says("Robin, give me my reward")
    assert "One more thing." in await steve.says("Robin, give me my reward")
    await keeper.job.catch_up()
    assert (await room.inventory_of("Steve"))["diamond"] == 1 and await room.inventory_of("Alex") == {}
    assert "diamond" not in await room.inventory_of("Robin") and keeper.troubles() == []


async def test_a_lever_counts_only_for_a_player_who_is_beside_it(room, keeper, customer, quests):
    await keeper.start(quests.replace("    after: fuel\n", "").replace("id: fuel\n", "id: fuel\n    after: gate\n"))
    steve = await customer("Steve", 0, 3)
    await steve.says("Robin, any quests?")
    await steve.says("Robin, yes")
    await room.set((-10, 0, -10), "lever[face=floor,powered=true]")
    assert "step 1 of 1" in await steve.says("Robin, I did it")
    await room.move("Steve", -8, 0, -8)
    await steve.until_told('That finishes "The gate".')


async def test_without_rcon_a_quest_that_needs_it_is_not_offered_and_the_owner_is_told(
    keeper, customer, quests, capsys
):
    await keeper.start(quests, rcon=False)
    steve = await customer("Steve", 0, 3)
    assert "I have no work for you." in await steve.says("Robin, any quests?")
    assert 'can\'t offer "Fuel": a step of it needs RCON' in capsys.readouterr().err
