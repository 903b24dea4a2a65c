"""The protocol's categories for turns."""

from npcbot.content.document import Section
from npcbot.study.surveys import Id


class Category(Section):
    id: Id
    text: str = ""
