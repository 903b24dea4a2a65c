"""The optional 3D view: fetching it, and opening it on the world that is running."""

from npcbot.console.launcher import Job
from npcbot.console.live import Run
from npcbot.machine.children import in_background
from npcbot.machine.problem import Problem
from npcbot.minecraft import node


class Viewer:
    def __init__(self) -> None:
        self.job = Job()

    @property
    def state(self) -> str:
        return "fetching" if self.job.is_running else "ready" if node.viewer_modules() else "missing"

    def fetch(self) -> None:
        if self.state == "missing":
            self.job.start(lambda: in_background(node.install_viewer))

    async def address(self, run: Run) -> str:
        """It is started when first asked for."""
        if not (modules := node.viewer_modules()):
            raise Problem("The 3D view is not installed. Press the button for it beside the map.")
        if not (client := run.mover.moves.client if run.mover else run.map_client):
            raise Problem("No world is open.")
        opened = await client.call("open_viewer", modules=str(modules))
        return f"http://127.0.0.1:{opened['port']}{opened['path']}"
