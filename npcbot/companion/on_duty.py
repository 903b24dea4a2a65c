"""What a character with a job does with an order from someone whom it does not obey."""

from collections.abc import Callable
from dataclasses import dataclass

from game_api import job_abilities
from game_api.abilities.carry import give
from game_api.abilities.gather import craft, get
from game_api.abilities.look import suggest
from game_api.abilities.talk import ask, cannot, chat
from game_api.abilities.tell import tell_help
from game_api.ability import script_calling
from game_api.parameters import Vocabulary
from npcbot.companion.script.calls import calls_in
from npcbot.companion.script.check import Script
from npcbot.companion.turn import Turn
from npcbot.jobs.file_format import JobDescription
from npcbot.jobs.job import Job


@dataclass(frozen=True)
class Keeper:
    job: Job
    vocabulary: Vocabulary
    is_guided: bool
    checked: Callable[[str], Script]

    def allowed(self, script: Script, turn: Turn, said: str) -> Script | None:
        """The script, or what the keeper does in its place. None if it declines."""
        # A program would take what is done in its call's place for that call's success.
        if turn.rule == "tool":
            return None if _is_an_order(script, self.vocabulary, self.is_guided) else script
        # The model is taught as a servant, and takes "the iron pick?" for a question about a recipe.
        if self.is_guided and _is_beside_the_job(script, self.vocabulary):
            script = self.checked(self.job.order_in(turn.speaker, said) or script.code)
        if not _is_an_order(script, self.vocabulary, self.is_guided):
            return script
        code = _in_place_of(script, self.vocabulary, self.job.description)
        return self.checked(code) if code else None


def _is_an_order(script: Script, vocabulary: Vocabulary, is_guided: bool) -> bool:
    """Or a servant's answer to one. A small model asks back only about orders."""
    of_a_servant = (cannot, tell_help, suggest, *([ask] if is_guided else []))
    return script.acts or any(call.ability.function in of_a_servant for call in calls_in(script, vocabulary))


def _is_beside_the_job(script: Script, vocabulary: Vocabulary) -> bool:
    """Whether it does anything but chat and use the job's own functions."""
    abilities = (call.ability for call in calls_in(script, vocabulary))
    return any(each.function is not chat and each.name not in job_abilities.JOB_ABILITIES for each in abilities)


def _in_place_of(script: Script, vocabulary: Vocabulary, job: JobDescription) -> str | None:
    """To be asked for a ware is to be asked its price, and for anything else how it is earned."""
    calls = calls_in(script, vocabulary)
    if any(call.ability.function in (tell_help, suggest) for call in calls):
        return script_calling(job_abilities.tell_job)
    asked = {
        call.args["item"]: call.args.get("count")
        for call in calls
        if job.shop and call.ability.function in (give, get, craft) and "item" in call.args and not call.unknown
    }
    sales = [script_calling(job_abilities.sell, item, n if isinstance(n, int) else 0) for item, n in asked.items()]
    wants_a_reward = job.quests and any(call.ability.function in (give, get, craft) for call in calls)
    return "\n".join(sales) or (script_calling(job_abilities.tell_quest) if wants_a_reward else None)
