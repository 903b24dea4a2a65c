"""What a job adds to its seed's prompt: a line on what it deals in, and examples of its own wares."""

from collections.abc import Iterator

from game_api import job_abilities as calls
from game_api.ability import Ability, script_calling
from game_api.knowledge.amounts import listed, plural, spoken
from npcbot.jobs.file_format import JobDescription


def abilities_of(job: JobDescription) -> list[Ability]:
    return [*calls.OF_A_POST, *(calls.OF_A_SHOP if job.shop else ()), *(calls.OF_QUESTS if job.quests else ())]


def duties_of(name: str, job: JobDescription) -> str:
    """With no price in it, so that only the books ever name one."""
    duties = ["keeps a post"]
    if shop := job.shop:
        duties += [f"sells {listed(map(plural, shop.sells))}"] if shop.sells else []
        duties += [f"buys {listed(map(plural, shop.buys))}"] if shop.buys else []
    return f"{name} {'; '.join([*duties, *(['gives quests'] if job.quests else [])])}."


def examples_for(job: JobDescription) -> Iterator[tuple[str, str]]:
    """Players' lines and their scripts."""
    if not job.shop:
        return
    for item in list(job.shop.sells)[:1]:
        yield f"I could do with 2 {plural(item)}", script_calling(calls.sell, item, 2)
    for item in list(job.shop.sells)[1:][-1:]:
        yield f"what would the {spoken(item)} set me back", script_calling(calls.sell, item)
    for item in list(job.shop.buys)[:1]:
        yield f"I have {plural(item)} to spare", script_calling(calls.buy, item)
