from npcbot.models import hub
from npcbot.models.prompt import Message
from npcbot.models.prompt_cache import prime
from npcbot.session.model import start_model
from npcbot.session.settings import Settings
from tests.cli.test_play import SMALL_MODEL


async def test_after_an_edit_only_the_end_of_a_seed_is_read_again(home, tmp_path, monkeypatch):
    hub.fetch(SMALL_MODEL)
    settings = Settings(model=str(hub.place_of(SMALL_MODEL)), threads=1)
    monkeypatch.setenv("NPCBOT_CACHE", str(tmp_path))
    seed = [Message("user", f"This is line number {number} of a long seed.") for number in range(50)]
    async with start_model(settings, 1024) as (service, model):
        pieces, complete = [], service.complete
        monkeypatch.setattr(service, "complete", lambda *given: pieces.append(given[0]) or complete(*given))

        async def pieces_read(messages):
            pieces.clear()
            await prime(service, model, messages)
            return len(pieces)

        assert await pieces_read(seed) == 5
        assert await pieces_read([Message("user", "Another one."), *seed]) == 5
        assert await pieces_read([*seed, Message("user", "One more.")]) == 1
        assert await pieces_read(seed) == 0
