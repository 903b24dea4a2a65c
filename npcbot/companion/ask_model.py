"""Has the model write a script: the prompt, the context's limit, the check, and one repair."""

import time
from collections.abc import Sequence
from dataclasses import asdict, replace

from game_api.parameters import Vocabulary
from npcbot.companion.guide.advice import Advice
from npcbot.companion.history import remembered
from npcbot.companion.mind import REPLY_TOKENS, Mind
from npcbot.companion.script.check import Rejected, Script, check
from npcbot.companion.script.unwrap import unwrap
from npcbot.companion.seed.prompt import asking, exchange
from npcbot.companion.turn import Turn
from npcbot.models.prompt import Message
from npcbot.models.service import Form, ModelReply, Overflow

# A model that is not held to a grammar spends some of its reply on talk round the code.
FREE_REPLY_TOKENS = 300
# What is one player's own is read anew each time, at about a second for each of these with the default model.
GUIDED_WHISPERS, GUIDED_NOTES = 3, 2


async def write_script(mind: Mind, turn: Turn, advice: Advice, vocabulary: Vocabulary, notes: Sequence[str]) -> Script:
    """Raises Rejected or ModelDown."""
    async with mind.service.turn_of(mind.restore_prompt):
        turn.source = "model"
        whole_api = mind.character.whole_api
        # A narrowed grammar leaves out the opening, which only a completion can be given.
        form = advice.form if advice.form and mind.service.api == "completions" else whole_api
        hints = [message for example in advice.hints for message in exchange(example)]
        latest = [*hints, *remembered(advice.lore), *_notes_to_show(mind, advice, notes), asking(advice.said)]
        try:
            return await _checked(mind, turn, await _ask(mind, turn, advice, latest, form), vocabulary)
        except Rejected as rejected:
            turn.invented |= rejected.phrase == "invented"
            if not mind.seed.repair or rejected.phrase in ("too_long", "out_of_range"):
                raise
            complaint = Message("user", f"Error: {rejected} Nothing ran. Write the script again.")
            again = [*latest, Message("assistant", turn.code or "pass"), complaint]
            return await _checked(mind, turn, await _ask(mind, turn, advice, again, whole_api), vocabulary)


def _notes_to_show(mind: Mind, advice: Advice, notes: Sequence[str]) -> list[Message]:
    embedder = mind.character.aids.embedder
    if advice.stands_alone:
        return []
    if mind.character.is_guided and embedder and len(notes) > GUIDED_NOTES:
        notes = sorted(notes, key=lambda note: float(embedder.of(note) @ embedder.of(advice.said)))[-GUIDED_NOTES:]
    return remembered(notes)


async def _checked(mind: Mind, turn: Turn, reply: ModelReply, vocabulary: Vocabulary) -> Script:
    turn.code = unwrap(reply.text, mind.seed.name)
    if reply.cut_short and reply.text.count("```") < 2:
        raise Rejected("The script is too long.")
    script = check(turn.code, vocabulary, mind.seed.abilities)
    await mind.sandbox.check_types(script)
    return script


async def _ask(mind: Mind, turn: Turn, advice: Advice, latest: list[Message], form: Form) -> ModelReply:
    def prompt() -> list[Message]:
        whispers = mind.history.whispered(turn.speaker, GUIDED_WHISPERS if mind.character.is_guided else None)
        return [*mind.history.shared(), *([] if advice.stands_alone else whispers), *latest]

    service, started = mind.service, time.perf_counter()
    held = form.grammar and service.grammar != "off"
    most = REPLY_TOKENS if held or service.api == "completions" else FREE_REPLY_TOKENS
    if await service.count(prompt()) + REPLY_TOKENS > mind.seed.context_tokens:
        turn.context_reset |= mind.history.reset()
    while True:
        try:
            reply = await service.complete(prompt(), most, form if held else replace(form, closing=""))
            break
        except Overflow:
            if not mind.history.reset():
                raise Rejected("The seed and this line alone are too long for the model.", "too_long") from None
            turn.context_reset = True
    if mind.keeps_requests:
        messages = [asdict(message) for message in prompt()[len(mind.history.seed) :]]
        sent = {"api": service.api, "most_tokens": most, "served_by": reply.served_by, **asdict(form)}
        turn.requests.append({"messages": messages, **sent})
    turn.replies.append(reply.text)
    turn.prompt_tokens, turn.reply_tokens = reply.prompt_tokens, reply.reply_tokens
    turn.model_s = round(turn.model_s + time.perf_counter() - started, 3)
    return reply
