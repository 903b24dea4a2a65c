"""A model's reply, read from a service's answer with no trust in its shape."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

_THOUGHTS = ("reasoning", "reasoning_content")


@dataclass(frozen=True)
class ModelReply:
    text: str
    cut_short: bool
    prompt_tokens: int | None
    reply_tokens: int | None
    """With those that it spent on thinking, which are paid for too."""
    served_by: str = ""
    """The model's version, as far as the service tells it."""
    thought_too_long: bool = False
    """Whether its tokens ran out because it spent some on thinking."""
    tokens: Sequence[tuple[str, float]] = ()
    """If it was `rated`: each, with the logarithm of its chance."""
    first_choices: Sequence[tuple[str, float]] = ()
    """In the same way, the tokens that it was likeliest to begin with."""

    def chances(self, words: Sequence[str]) -> dict[str, float]:
        """Of its beginning with each of these rather than with another of them. If it was not rated, it was sure."""
        choices = self.first_choices or [(self.text, 0.0)]
        weights = {
            word: sum(math.exp(chance) for token, chance in choices if token.strip().lower().startswith(word))
            for word in words
        }
        return {word: weight / (sum(weights.values()) or 1) for word, weight in weights.items()}


def reply_in(answer: Any, is_chat: bool, opening: str, closing: str) -> ModelReply:
    """Raises ValueError."""
    # OpenRouter and LM Studio report some failures with the status 200.
    if error := getattr(answer, "error", None):
        raise ValueError(error.get("message", error) if isinstance(error, dict) else error)
    try:
        choice = answer.choices[0]
        text = choice.message.content if is_chat else choice.text
        rated = [dict(each) for each in getattr(choice.logprobs, "content", None) or ()]
        tokens = [(each["token"], each["logprob"]) for each in rated]
        listed = (dict(each) for first in rated[:1] for each in first.get("top_logprobs") or ())
        rivals = [(each["token"], each["logprob"]) for each in listed]
        prompt_tokens, reply_tokens, hidden_tokens = _counts(answer.usage)
    except (AttributeError, LookupError, TypeError):
        raise ValueError("its answer holds no completion") from None
    if not isinstance(text, str | None):
        raise ValueError("its completion is not text")
    text, cut_short = text or "", choice.finish_reason == "length"
    has_thought = is_chat and bool(
        hidden_tokens or "<think>" in text or any(getattr(choice.message, key, None) for key in _THOUGHTS)
    )
    return ModelReply(
        opening + text + ("" if cut_short else closing),
        cut_short,
        prompt_tokens,
        reply_tokens,
        " ".join(filter(None, [Path(answer.model or "").name, answer.system_fingerprint])),
        cut_short and has_thought,
        tokens,
        rivals,
    )


def _counts(usage: Any) -> tuple[int | None, int | None, int]:
    """Of the prompt, of the reply, and of the thinking in that. Gemini has its thinking only in the total."""
    if not usage:
        return None, None, 0
    read, written = usage.prompt_tokens, usage.completion_tokens or 0
    uncounted = max(0, usage.total_tokens - read - written) if usage.total_tokens and read else 0
    counted = getattr(usage.completion_tokens_details, "reasoning_tokens", None) or 0
    return read, written + uncounted, counted + uncounted
