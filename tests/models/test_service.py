import asyncio
import json
import re
import threading
import time

import pytest

from npcbot.models.prompt import Message
from npcbot.models.service import ModelDown, OutOfTokens
from npcbot.session.model import outside_service
from npcbot.session.settings import Settings
from tests.hosts import hosting

KEY = "sk-test-0123456789abcdef"
HELLO = [Message("user", "hello")]


def raw(body, kind="application/json", length=None, status="200 OK"):
    headers = f"Connection: close\r\nContent-Type: {kind}\r\nContent-Length: {length or len(body)}"
    return f"HTTP/1.1 {status}\r\n{headers}\r\n\r\n{body}".encode()


HALF = raw('{"choices": [{"message": {"content": "give(', length=500)
FAULTS = {
    "401": [(401, f"Incorrect API key provided: {KEY}")],
    "429": [(429, "Slow down", {"Retry-After": "0"})] * 2,
    "quota": [(429, "insufficient_quota")],
    "500": [(500, f"{'x' * 240} {KEY}", {"Retry-After": "0"})] * 2,
    "closed": [b""] * 2,
    "nothing": [lambda _: time.sleep(3) or "jump()"],
    "half": [HALF] * 2,
    "half a stream": [raw('data: {"choices": [{"delta": {"content": "ju', "text/event-stream")],
    "no choices": [raw('{"choices": []}')],
    "not text": [raw('{"choices": [{"message": {"content": [1]}}]}')],
}


async def test_whatever_the_service_does_the_player_hears_one_line_and_no_key_is_kept(model, home, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    (home / "npcbot.yaml").write_text("model_timeout: 2\n")
    async with hosting("play", "--json", "--port", 0, "--base-url", model.url, "--prompt", "classic") as host:
        for name, replies in FAULTS.items():
            model.answers(*replies)
            turn = await host.says(f"tell me about {name}")
            assert (turn["outcome"], turn["calls"], len(turn["chat"])) == ("failed", [], 1), name
            assert "my model isn't answering" in turn["chat"][0] and not model.replies, name
        model.answers("")
        assert len((await host.says("tell me nothing"))["chat"]) == 1
        model.answers(HALF, "jump()")
        assert [call["name"] for call in (await host.says("have a little hop"))["calls"]] == ["jump"]
    kept = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert b"tell me about 500" in kept
    assert KEY[:9].encode() not in kept + json.dumps([host.events, host.notices]).encode()


@pytest.fixture
async def service_with(model):
    services = []

    def make(**settings):
        services.append(outside_service(Settings(base_url=model.url, model="scripted", **settings)))
        return services[-1]

    yield make
    for service in services:
        await service.client.close()


async def test_retry_after_is_waited_out_or_else_the_service_is_left_alone(service_with, model):
    service, began = service_with(), time.monotonic()
    model.answers((429, "busy", {"Retry-After": "1.5"}), "hi", (429, "busy", {"Retry-After": "600"}))
    assert (await service.complete(HELLO, 5)).text == "hi" and time.monotonic() - began >= 1.5
    for _ in range(2):
        with pytest.raises(ModelDown, match="asks for a break"):
            await service.complete(HELLO, 5)
    assert len(model.requests) == 3


async def test_the_spending_limit_holds_across_services_and_requests_at_once(service_with, model):
    model.answers(*["x" * 400] * 20)
    services = [service_with(token_limit=450) for _ in range(2)]
    outcomes = await asyncio.gather(*(each.complete(HELLO, 100) for each in services * 10), return_exceptions=True)
    assert len(model.requests) == 4 and sum(isinstance(each, OutOfTokens) for each in outcomes) == 16
    assert services[0].budget.spent == 4 * (1 + 100)


async def test_a_model_that_spends_its_tokens_on_thinking_is_asked_not_to_and_else_given_more(service_with, model):
    choice = {"finish_reason": "length", "message": {"content": "", "reasoning": "Hmm"}}
    model.answers(*[raw(json.dumps({"choices": [choice]}))] * 2, "hi")
    assert (await service_with().complete(HELLO, 5)).text == "hi"
    asked = [(each.get("reasoning_effort"), each["max_tokens"]) for each in model.requests]
    assert asked == [(None, 5), ("none", 5), (None, 4000)]


async def test_a_password_in_the_address_is_not_repeated(model):
    service = outside_service(Settings(base_url=model.url.replace("//", "//me:open-sesame@"), model="scripted"))
    model.answers((400, "open-sesame is wrong"))
    async with service.client:
        with pytest.raises(ModelDown, match=re.escape(f"at {model.url} failed")) as refusal:
            await service.complete(HELLO, 5)
    assert "sesame" not in str(refusal.value)


async def test_requests_at_once_all_learn_what_a_reasoning_model_takes(service_with, model):
    all_here = threading.Barrier(3)
    refusal = raw('{"error": {"message": "Use max_completion_tokens instead."}}', status="400 Bad Request")
    model.answers(*[lambda _: all_here.wait(30) is None or refusal] * 3, *["hi"] * 3)
    service = service_with()
    assert [each.text for each in await asyncio.gather(*(service.complete(HELLO, 5) for _ in range(3)))] == ["hi"] * 3
    assert model.requests[-1].keys() == {"model", "messages", "max_completion_tokens"}
