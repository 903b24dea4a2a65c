"""Any OpenAI-compatible service, through the `openai` client."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal
from urllib.parse import parse_qsl, urlsplit

import openai
from openai.types import Completion, Model
from openai.types.chat import ChatCompletion

from npcbot.machine.problem import Problem
from npcbot.models.budget import Budget
from npcbot.models.prompt import TEXT_STOPS, Message, as_chat, as_text
from npcbot.models.retrying import LONGEST_WAIT_S, wait_after
from npcbot.models.tokens import Count, Estimate, tiktoken_count

Api = Literal["auto", "chat", "completions"]
GrammarField = Literal["auto", "llamacpp", "vllm", "off"]

TEMPERATURE = 0
TIMEOUT_S = 300
AT_ONCE = 8
PROBE_TIMEOUT_S = 5
TOKENS_A_MESSAGE = 5
# Reasoning counts against the same limit as the answer.
REASONING_TOKENS = 4000
_OVERFLOW = re.compile(
    "context.?(size|length|window)|maximum context|too many tokens|(prompt|input) is too long|reduce the length", re.I
)
_THOUGHTS = ("reasoning", "reasoning_content")
_NO_CHAT = re.compile("not a chat model|chat.?template|v1/completions|not support.{0,20}chat", re.I)


class Overflow(Exception):
    """The prompt is longer than the service takes."""


class ModelDown(Problem):
    """The service did not answer, or refused."""


class OutOfTokens(ModelDown):
    """The spending limit is reached."""


@dataclass(frozen=True)
class Reply:
    text: str
    cut_short: bool
    prompt_tokens: int | None
    reply_tokens: int | None
    served_by: str = ""
    """The model's version, as far as the service tells it."""
    only_thought: bool = False
    """Whether its tokens ran out while it was thinking, as happens with Ollama's thinking models."""


@dataclass(frozen=True)
class Form:
    """What a reply is held to. `opening` and `closing` are for completions only."""

    grammar: str | None = None
    """GBNF for what follows the opening. It is passed on only where the service takes one."""
    opening: str = ""
    """Read with the prompt, which costs half of what writing it would."""
    closing: str = ""
    """The reply ends with the first of these, which saves the passes in which the model would say that it has ended."""
    schema: Mapping[str, Any] | None = None
    """A JSON schema, for a chat service that takes no grammar."""
    temperature: float = TEMPERATURE
    seed: int | None = None


FREE = Form()


class Service:
    def __init__(self, base_url: str, key: str, model: str, api: Api = "auto", grammar: GrammarField = "auto") -> None:
        self.model, self.api, self.grammar = model, api, grammar
        self.client = openai.AsyncOpenAI(base_url=base_url, api_key=key, timeout=TIMEOUT_S, max_retries=0)
        self.budget: Budget | None = None
        self._left_alone_until = 0.0
        self._places = asyncio.Semaphore(AT_ONCE)
        self._root = base_url.rstrip("/").removesuffix("/v1")
        parts = urlsplit(base_url)
        self.address = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
        """For messages: without any password or query."""
        self._secrets = [
            each for each in (key, parts.password, *dict(parse_qsl(parts.query)).values()) if each and len(each) > 7
        ]
        self.listed_as: dict[str, object] | None = None
        self._reasons = False
        self._thinking: Literal["unseen", "asked_not_to", "allowed"] = "unseen"
        self._takes_schemas = self._takes_seeds = True
        self._turn = asyncio.Lock()
        self._last_resume: object = None
        self._estimate = Estimate()
        self._count: Count | None = None

    async def introduce(self) -> None:
        """Find out what the service runs and what it can do."""
        listed = await self._models()
        if not self.model:
            if len(listed) != 1:
                known = f" It lists: {', '.join(list(listed)[:8])}." if listed else ""
                raise Problem(f"Say with --model which model of {self.address} to use.{known}")
            self.model = next(iter(listed))
        owners = {each.owned_by for each in ([listed[self.model]] if self.model in listed else listed.values())}
        if self.model in listed:
            # llama.cpp and vLLM give the present moment as `created`, which is no version.
            created = None if owners & {"llamacpp", "vllm"} else listed[self.model].created
            self.listed_as = {"owned_by": listed[self.model].owned_by, "created": created}
        if self.grammar == "auto":
            self.grammar = "llamacpp" if "llamacpp" in owners else "vllm" if "vllm" in owners else "off"
        self._count = self._own_count if "llamacpp" in owners else await tiktoken_count(self.model)

    @asynccontextmanager
    async def turn_of(self, resume: Callable[[], Awaitable[None]] | None) -> AsyncIterator[None]:
        """With `resume`, one user of the service at a time, and it is called if the last was another.

        A service that keeps no prompt of ours has no `resume`, and is asked several things at once.
        """
        async with self._turn if resume else self._places:
            if resume and resume is not self._last_resume:
                await resume()
            self._last_resume = resume
            yield

    async def count(self, messages: Sequence[Message]) -> int:
        text = as_text(messages)
        if self._count is None:
            return await self._estimate.count(text)
        return await self._count(text) + (0 if self.api == "completions" else TOKENS_A_MESSAGE * len(messages))

    async def estimate(self, messages: Sequence[Message]) -> int:
        """Like `count`, but never asks the service."""
        return await self._estimate.count(as_text(messages))

    def forget_its_cache(self) -> None:
        self._last_resume = None

    def was_last_used_by(self, resume: object) -> bool:
        return resume is self._last_resume

    async def complete(self, messages: Sequence[Message], most_tokens: int, form: Form = FREE) -> Reply:
        """A passing failure gets one more try. Raises Overflow or ModelDown."""
        may_retry = True
        while True:
            if (wait := self._left_alone_until - time.monotonic()) > LONGEST_WAIT_S:
                raise ModelDown(f"The model service at {self.address} asks for a break of {wait:.0f} seconds.")
            if wait > 0:
                await asyncio.sleep(wait)
            try:
                reply = await self._paid_for(messages, most_tokens, form)
            except (openai.APIError, ValueError) as error:
                if isinstance(error, openai.APIStatusError):
                    if _OVERFLOW.search(error.message) and error.status_code != 429:
                        raise Overflow from error
                    if self._adapt(error, form):
                        continue
                if (pause := wait_after(error)) is not None:
                    self._left_alone_until = max(self._left_alone_until, time.monotonic() + pause)
                if pause is None or not may_retry:
                    raise self._down(error) from error
                may_retry = False
            else:
                if reply.only_thought and self._thinking != "allowed":
                    self._thinking = "asked_not_to" if self._thinking == "unseen" else "allowed"
                    continue
                self._estimate.learn(as_text(messages), reply.prompt_tokens or 0)
                return reply

    async def _paid_for(self, messages: Sequence[Message], most_tokens: int, form: Form) -> Reply:
        """A request that gets no answer may still have been charged for, so it counts at its dearest."""
        if not (budget := self.budget):
            return await self._request(messages, most_tokens, form)
        dearest = await self.estimate(messages) + (
            REASONING_TOKENS if self._reasons or self._thinking == "allowed" else most_tokens
        )
        if budget.spent + dearest > budget.limit:
            raise OutOfTokens(f"{budget.spent} tokens are spent, and `token_limit` in npcbot.yaml is {budget.limit}.")
        budget.spent += dearest
        try:
            reply = await self._request(messages, most_tokens, form)
        except openai.APIStatusError:
            budget.spent -= dearest
            raise
        if reply.prompt_tokens:
            budget.spent += reply.prompt_tokens + (reply.reply_tokens or 0) - dearest
        return reply

    async def post(self, path: str, **body: object) -> Any:
        """To one of llama.cpp's own routes, which lie outside /v1."""
        return await self.client.post(f"{self._root}{path}", cast_to=object, body=body)

    async def _request(self, messages: Sequence[Message], most_tokens: int, form: Form) -> Reply:
        extra: dict[str, Any] = {}
        grammar = form.grammar
        if grammar and self.grammar in ("llamacpp", "vllm"):
            extra = {"grammar": grammar} if self.grammar == "llamacpp" else {"structured_outputs": {"grammar": grammar}}
        elif form.schema and self._takes_schemas and self.api != "completions":
            held = {"name": "reply", "strict": True, "schema": form.schema}
            extra = {"response_format": {"type": "json_schema", "json_schema": held}}
        limits: dict[str, Any] = {"max_tokens": most_tokens, "temperature": form.temperature}
        if form.seed is not None and self._takes_seeds:
            limits["seed"] = form.seed
        answer: Completion | ChatCompletion
        if self.api == "completions":
            stops = [*TEXT_STOPS, form.closing] if form.closing else TEXT_STOPS
            body = {"model": self.model, "prompt": as_text(messages) + form.opening, "stop": stops, **limits, **extra}
            answer = await self.client.post("/completions", cast_to=Completion, body=body)
        else:
            limits |= {"reasoning_effort": "none"} if self._thinking == "asked_not_to" else {}
            limits |= {"max_tokens": REASONING_TOKENS} if self._thinking == "allowed" else {}
            limits = {"max_completion_tokens": REASONING_TOKENS} if self._reasons else limits
            answer = await self.client.chat.completions.create(
                model=self.model, messages=as_chat(messages), extra_body=extra, **limits
            )
        try:
            choice: Any = answer.choices[0]
            text = choice.text if self.api == "completions" else choice.message.content
            counts = (answer.usage.prompt_tokens, answer.usage.completion_tokens) if answer.usage else (None, None)
        except (AttributeError, LookupError, TypeError):
            raise ValueError("its answer holds no completion") from None
        served_by = " ".join(filter(None, [Path(answer.model or "").name, answer.system_fingerprint]))
        cut_short = choice.finish_reason == "length"
        if not isinstance(text, str | None):
            raise ValueError("its completion is not text")
        return Reply(
            form.opening + (text or "") + ("" if cut_short else form.closing),
            cut_short,
            counts[0],
            counts[1],
            served_by,
            cut_short and not text and any(getattr(getattr(choice, "message", None), key, None) for key in _THOUGHTS),
        )

    def _adapt(self, error: openai.APIStatusError, form: Form) -> bool:
        """Change one thing that the service objected to. Each can change only once, so retrying ends."""
        complaint = error.message.lower()
        if error.status_code in (401, 403, 429):
            return False
        no_route = error.status_code in (404, 405, 501) and "model" not in complaint
        if self.api == "auto" and (no_route or _NO_CHAT.search(complaint)):
            self.api = "completions"
        elif form.grammar and self.grammar != "off" and re.search("grammar|structured_outputs", complaint):
            self.grammar = "off"
        elif form.schema and self._takes_schemas and re.search("response.format|schema", complaint):
            self._takes_schemas = False
        elif form.seed is not None and self._takes_seeds and re.search(r"\bseed\b", complaint):
            self._takes_seeds = False
        elif self._thinking == "asked_not_to" and re.search("reasoning|think", complaint):
            self._thinking = "allowed"
        elif not self._reasons and re.search("max_completion_tokens|temperature", complaint):
            self._reasons = True
        else:
            return False
        return True

    async def _models(self) -> dict[str, Model]:
        """Listing them is optional for a service, and being there is not."""
        try:
            page = await self.client.with_options(timeout=PROBE_TIMEOUT_S).models.list()
            return {model.id: model for model in page.data}
        except (openai.APIConnectionError, openai.AuthenticationError) as error:
            raise self._down(error) from error
        except (openai.APIError, AttributeError, TypeError, ValueError):
            return {}

    async def _own_count(self, text: str) -> int:
        try:
            return len((await self.post("/tokenize", content=text))["tokens"])
        except (openai.APIError, LookupError, TypeError):
            return await self._estimate.count(text)

    def _down(self, error: Exception) -> ModelDown:
        service = f"The model service at {self.address}"
        if isinstance(error, openai.APITimeoutError):
            return ModelDown(
                f"{service} did not answer in time. If it is only slow, raise `model_timeout` in npcbot.yaml."
            )
        if isinstance(error, openai.APIConnectionError):
            return ModelDown(f"{service} did not answer. Check that it is running, and check --base-url.")
        if isinstance(error, openai.AuthenticationError):
            return ModelDown(f"{service} refused the key. Set OPENAI_API_KEY to a key that it accepts.")
        detail = str(error)
        for secret in self._secrets:
            detail = detail.replace(secret, "[key]")
        return ModelDown(f"{service} failed: {detail[:300]}")
