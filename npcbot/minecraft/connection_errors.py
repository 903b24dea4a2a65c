"""What to do about each way in which a server can turn a bot away."""

import re

from npcbot.minecraft.address import Address

NEWER_GAME = "Play a version in that range, or put ViaProxy in between and point --server at it."
_REFUSALS = {
    "white.?list": "Add it with `whitelist add {name}` in the server's console.",
    "throttl|too fast|wait before": "Wait a minute, or set connection-throttle to -1 in the server's bukkit.yml.",
    "incompatible|outdated|protocol version|unsupported client": (
        "The server wants another game version than it announced. Put ViaProxy in between and point --server at it."
    ),
    "public.key|secure profile": (
        "Set enforce-secure-profile=false in its server.properties, or give the bot a Microsoft account "
        "(`account:` in npcbot.yaml)."
    ),
    "verify username|not authenticated|invalid session": (
        "It is in online mode, where each bot needs a Microsoft account of its own that owns Minecraft "
        "(`account:` in npcbot.yaml). On a private server you can set online-mode=false instead."
    ),
    "another location|already (connected|taken)": (
        "Someone else is using the name {name}. Stop the other npcbot, or choose another name."
    ),
    "is full": "Raise max-players in its server.properties.",
    "banned": "Lift the ban with `pardon {name}` in the server's console.",
    "spam": "A plugin's chat limit is stricter than Mojang's. Exempt {name} from it.",
}


def is_throttled(reason: str) -> bool:
    return re.search("throttl|too fast|wait before", reason, re.IGNORECASE) is not None


def is_name_in_use(reason: str) -> bool:
    return re.search("another location|already (connected|taken)", reason, re.IGNORECASE) is not None


def on_refusal(address: Address, name: str, reason: str) -> str:
    cure = next((cure for signs, cure in _REFUSALS.items() if re.search(signs, reason, re.IGNORECASE)), "")
    said = f"The server at {address} turned {name} away: {reason.rstrip('.!') or 'the connection closed'}."
    return f"{said} {cure.format(name=name) or 'Check that it is still running; its log will say more.'}"


def on_unreachable(address: Address, cause: str) -> str:
    if cause == "ECONNREFUSED":
        return (
            f"The connection to {address} was refused: no server is listening there. Start the server and check the "
            "port. For a single-player world, choose Open to LAN in the game's menu and use --lan."
        )
    if cause in ("ENOTFOUND", "EAI_AGAIN"):
        return f"There is no host called {address.host}. Check its spelling and the network."
    return (
        f"No Minecraft server answered at {address} ({cause}). Check the address and the firewall, that it is "
        "Java Edition, and that enable-status is true in its server.properties."
    )


def on_version(address: Address, versions: str) -> str:
    return f"The server at {address} runs Minecraft version {versions}. {NEWER_GAME}"


def on_chat_disabled(name: str, notice: str) -> str:
    return (
        f"The server has disabled chat for {name} ({notice.rstrip('.')}). Set enforce-secure-profile=false in its "
        "server.properties, or give the bot a Microsoft account (`account:` in npcbot.yaml) whose privacy settings "
        "allow chat."
    )
