"""Minecraft characters that players talk to in their own words."""

__all__: list[str] = []
