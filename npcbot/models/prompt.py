"""A prompt, in the two forms that services take: chat messages, and one text to be continued."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from openai.types.chat import ChatCompletionMessageParam

Role = Literal["system", "user", "assistant"]

TEXT_STOPS = ["\n\n", "\n#"]
"""In the text form all but the model's own code is a comment, so its turn ends at a blank line or a comment."""
PLAINLY = "/no_think /system_override"
"""For the end of a system message. SmolLM3's chat template then has it answer at once, and leaves out today's date,
which would spoil a cached prompt overnight."""


@dataclass(frozen=True)
class Message:
    role: Role
    text: str


def as_text(messages: Sequence[Message]) -> str:
    text = ""
    for message in messages:
        if message.role == "assistant":
            text += f"{message.text}\n"
        else:
            text += ("\n" if text else "") + "".join(f"# {line}\n" for line in message.text.splitlines())
    return _defused(text)


def as_chat(messages: Sequence[Message]) -> list[ChatCompletionMessageParam]:
    """Many chat templates insist that roles alternate, so neighbours of one role are joined."""
    joined: list[Message] = []
    for message in messages:
        if joined and joined[-1].role == message.role:
            joined[-1] = Message(message.role, f"{joined[-1].text}\n{message.text}")
        else:
            joined.append(message)
    return [{"role": each.role, "content": _defused(each.text)} for each in joined]  # type: ignore[misc]


def _defused(text: str) -> str:
    """A player who types <|im_end|> must not be able to end their own turn with it."""
    return text.replace("<|", "< |")
