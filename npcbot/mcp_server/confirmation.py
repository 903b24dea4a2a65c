"""Asks the client's user before a call that can't be undone, where the client is able to ask."""

from mcp.server import ServerRequestContext
from mcp.types import (
    CallToolRequestParams,
    ElicitRequest,
    ElicitRequestFormParams,
    ElicitResult,
    InputRequiredResult,
)
from mcp.types.version import MODERN_PROTOCOL_VERSIONS

from game_api.parameters import Vocabulary
from npcbot.companion.companion import Companion
from npcbot.companion.script.calls import calls_in
from npcbot.companion.script.check import Rejected, check
from npcbot.companion.script.in_words import in_words

_KEY = "confirm"
_NO_FIELDS = {"type": "object", "properties": {}}


def can_ask(context: ServerRequestContext) -> bool:
    """A client that names no mode can show a form."""
    capabilities = context.session.client_capabilities
    modes = capabilities.elicitation if capabilities else None
    return modes is not None and (modes.form is not None or modes.url is None)


def question_about(code: str, companion: Companion) -> str | None:
    """As a player would be asked. None for a script that is going to be rejected."""
    vocabulary = Vocabulary(companion.game.names, shapes=companion.group.shapes, knows_every_place=False)
    try:
        script = check(code, vocabulary, companion.mind.seed.abilities)
    except Rejected:
        return None
    return companion.words("confirm", plan=in_words(code, calls_in(script, vocabulary)) or code)


async def agrees(
    context: ServerRequestContext, params: CallToolRequestParams, question: str
) -> bool | InputRequiredResult:
    """A newer client takes the question as the call's result, and makes the call again with the answer."""
    if context.protocol_version not in MODERN_PROTOCOL_VERSIONS:
        return (await context.session.elicit_form(question, _NO_FIELDS, context.request_id)).action == "accept"
    if isinstance(answer := (params.input_responses or {}).get(_KEY), ElicitResult):
        return answer.action == "accept"
    request = ElicitRequest(params=ElicitRequestFormParams(message=question, requested_schema=_NO_FIELDS))
    return InputRequiredResult(input_requests={_KEY: request})
