"""Any OpenAI-compatible service, through the `openai` client."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import openai
from openai.types import Completion, Model
from openai.types.chat import ChatCompletion

from npcbot.machine.children import Child
from npcbot.machine.problem import Problem
from npcbot.models.advice import complaint_in, explain, refuses_the_key
from npcbot.models.budget import Budget
from npcbot.models.dialect import Api, Dialect, GrammarField
from npcbot.models.prompt import TEXT_STOPS, Message, as_chat, as_text
from npcbot.models.reply import ModelReply, reply_in
from npcbot.models.retrying import LONGEST_WAIT_S, wait_after
from npcbot.models.tokens import Count, Estimate, tiktoken_count

TEMPERATURE = 0
TIMEOUT_S = 300
AT_ONCE = 8
RIVALS = 5
"""How many of the likeliest tokens a rated reply lists at each place."""
PROBE_TIMEOUT_S = 5
TOKENS_A_MESSAGE = 5
_OVERFLOW = re.compile(
    "context.?(size|length|window)|maximum context|too many tokens|(prompt|input) is too long|reduce the length"
    "|exceeds the maximum number of tokens",
    re.I,
)


class Overflow(Exception):
    """The prompt is longer than the service takes."""


class ModelDown(Problem):
    """The service did not answer, or refused."""


class OutOfTokens(ModelDown):
    """The spending limit is reached."""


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
    rated: bool = False
    """Whether to ask llama.cpp how likely each token was."""


FREE = Form()
RestorePrompt = Callable[[], Awaitable[None]]
"""Puts one prompt back in the embedded model's cache, after the model was used for another."""


class Service:
    def __init__(
        self,
        base_url: str,
        key: str,
        model: str,
        api: Api = "auto",
        grammar: GrammarField = "auto",
        *,
        timeout_s: float = TIMEOUT_S,
        budget: Budget | None = None,
        process: Child | None = None,
    ) -> None:
        """`process` is the embedded model's, which is waited for while it restarts."""
        self.model, self._dialect = model, Dialect(api, grammar)
        self.client = openai.AsyncOpenAI(base_url=base_url, api_key=key, timeout=timeout_s, max_retries=0)
        self.budget, self._process = budget, process
        self._left_alone_until = 0.0
        self._places = asyncio.Semaphore(AT_ONCE)
        self.move_to(base_url)
        parts = urlsplit(base_url)
        self._secrets = [
            each for each in (key, parts.password, *dict(parse_qsl(parts.query)).values()) if each and len(each) > 7
        ]
        self._listed: list[str] = []
        self.listed_as: dict[str, object] | None = None
        self._turn = asyncio.Lock()
        self._cached: tuple[RestorePrompt | None, int] = None, 0
        """Whose prompt the model has in its cache, and in which start of its process."""
        self._estimate = Estimate()
        self._count: Count | None = None

    def move_to(self, base_url: str) -> None:
        """The embedded model has no port until it has started."""
        self.client.base_url = base_url
        self._root = base_url.rstrip("/").removesuffix("/v1")
        parts = urlsplit(base_url)
        self.address = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
        """For messages: without any password or query."""

    @property
    def api(self) -> Api:
        return self._dialect.api

    @property
    def grammar(self) -> GrammarField:
        return self._dialect.grammar

    async def introduce(self) -> None:
        """Find out what the service runs and what it can do."""
        listed = await self._models()
        self._listed = list(listed)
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
            field: GrammarField = "llamacpp" if "llamacpp" in owners else "vllm" if "vllm" in owners else "off"
            self._dialect = replace(self._dialect, grammar=field)
        self._count = self._own_count if "llamacpp" in owners else await tiktoken_count(self.model)

    @asynccontextmanager
    async def turn_of(self, restore_prompt: RestorePrompt | None) -> AsyncIterator[None]:
        """With `restore_prompt`, one user of the service at a time, and it is called if the last was another.

        A service that caches no prompt of ours has none, and is asked several things at once.
        """
        async with self._turn if restore_prompt else self._places:
            if self._process:
                await self._process.is_up.wait()
            if restore_prompt and not self.was_last_used_by(restore_prompt):
                await restore_prompt()
            self._cached = restore_prompt, self._starts
            yield

    def was_last_used_by(self, restore_prompt: RestorePrompt) -> bool:
        return self._cached == (restore_prompt, self._starts)

    @property
    def _starts(self) -> int:
        return self._process.starts if self._process else 0

    async def count(self, messages: Sequence[Message]) -> int:
        text = as_text(messages)
        if self._count is None:
            return await self._estimate.count(text)
        return await self._count(text) + (0 if self.api == "completions" else TOKENS_A_MESSAGE * len(messages))

    async def estimate(self, messages: Sequence[Message]) -> int:
        """Like `count`, but never asks the service."""
        return await self._estimate.count(as_text(messages))

    async def complete(self, messages: Sequence[Message], most_tokens: int, form: Form = FREE) -> ModelReply:
        """A passing failure gets one more try. Raises Overflow or ModelDown."""
        may_retry = True
        while True:
            if (wait := self._left_alone_until - time.monotonic()) > LONGEST_WAIT_S:
                raise ModelDown(f"The model service at {self.address} asks for a break of {wait:.0f} seconds.")
            if wait > 0:
                await asyncio.sleep(wait)
            dialect = self._dialect
            try:
                reply = await self._paid_for(messages, most_tokens, form)
            except (openai.APIError, ValueError) as error:
                if isinstance(error, openai.APIStatusError):
                    if _OVERFLOW.search(complaint_in(error)) and error.status_code != 429:
                        raise Overflow from error
                    if self._learns(dialect, dialect.after(error)):
                        continue
                if (pause := wait_after(error)) is not None:
                    self._left_alone_until = max(self._left_alone_until, time.monotonic() + pause)
                if pause is None or not may_retry:
                    raise self._down(error) from error
                may_retry = False
            else:
                if reply.thought_too_long and self._learns(dialect, dialect.after_too_much_thinking()):
                    continue
                self._estimate.learn(as_text(messages), reply.prompt_tokens or 0)
                return reply

    def _learns(self, tried: Dialect, better: Dialect) -> bool:
        """Whether to ask again. Another request may have learnt the same, or more, meanwhile."""
        if self._dialect == tried:
            self._dialect = better
        return better != tried

    async def _paid_for(self, messages: Sequence[Message], most_tokens: int, form: Form) -> ModelReply:
        """A request that gets no answer may still have been charged for, so it counts at its dearest."""
        if not (budget := self.budget):
            return await self._request(messages, most_tokens, form)
        dearest = await self.estimate(messages) + self._dialect.most_tokens(most_tokens)
        if budget.spent + dearest > budget.limit:
            raise OutOfTokens(f"{budget.spent} tokens are spent, and `token_limit` in npcbot.yaml is {budget.limit}.")
        budget.spent += dearest
        try:
            reply = await self._request(messages, most_tokens, form)
        except openai.APIError as error:
            if isinstance(error, openai.APIStatusError) or type(error.__cause__).__name__ == "ConnectError":
                budget.spent -= dearest
            raise
        if reply.prompt_tokens:
            budget.spent += reply.prompt_tokens + (reply.reply_tokens or 0) - dearest
        return reply

    async def post(self, path: str, **body: object) -> Any:
        """To one of llama.cpp's own routes, which lie outside /v1."""
        return await self.client.post(f"{self._root}{path}", cast_to=object, body=body)

    async def _request(self, messages: Sequence[Message], most_tokens: int, form: Form) -> ModelReply:
        extra = self._dialect.holding(form.grammar, form.schema)
        limits = self._dialect.sampling(most_tokens, form.temperature, form.seed)
        as_a_text = self.api == "completions"
        answer: Completion | ChatCompletion
        if as_a_text:
            stops = [*TEXT_STOPS, form.closing] if form.closing else TEXT_STOPS
            body = {"model": self.model, "prompt": as_text(messages) + form.opening, "stop": stops, **limits, **extra}
            body |= {"logprobs": RIVALS} if form.rated else {}
            answer = await self.client.post("/completions", cast_to=Completion, body=body)
        else:
            extra |= {"logprobs": True, "top_logprobs": RIVALS} if form.rated else {}
            answer = await self.client.chat.completions.create(
                model=self.model, messages=as_chat(messages), extra_body=extra, **limits
            )
        return reply_in(answer, not as_a_text, form.opening, form.closing)

    async def _models(self) -> dict[str, Model]:
        """Listing them is optional for a service, and being there is not."""
        try:
            page = await self.client.with_options(timeout=PROBE_TIMEOUT_S).models.list()
            return {model.id: model for model in page.data if "embed" not in model.id or model.id == self.model}
        except openai.APIConnectionError as error:
            raise self._down(error) from error
        except (openai.APIError, AttributeError, TypeError, ValueError) as error:
            if refuses_the_key(error):
                await self._try_the_key()
            return {}

    async def _try_the_key(self) -> None:
        """Anthropic refuses a good key for its list of models, so only a completion tells."""
        if not self.model:
            raise Problem(f"{self.address} would not list its models. Check OPENAI_API_KEY, and name one with --model.")
        try:
            await self._paid_for([Message("user", "Hi")], 1, FREE)
        except (openai.APIError, ValueError) as error:
            if refuses_the_key(error):
                raise self._down(error) from error

    async def _own_count(self, text: str) -> int:
        try:
            return len((await self.post("/tokenize", content=text))["tokens"])
        except (openai.APIError, LookupError, TypeError):
            return await self._estimate.count(text)

    def _down(self, error: Exception) -> ModelDown:
        detail = complaint_in(error)
        for secret in self._secrets:
            detail = detail.replace(secret, "[key]")
        return ModelDown(explain(error, detail[:300], self.address, self.model, self._listed))
