import hashlib
import random
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from npcbot.machine import download
from npcbot.machine.problem import Problem

DATA = random.Random(1).randbytes(6 << 20)


@pytest.fixture
def hub(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.start = int(self.headers.get("Range", "bytes=0-")[6:-1])
            self.send_response(206 if self.start else 200)
            self.send_header("Content-Length", str(len(DATA) - self.start))
            self.send_header("X-Linked-ETag", hashlib.sha256(DATA).hexdigest())
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            server.starts.append(self.start)
            self.wfile.write(server.data[self.start :])

        def log_message(self, *_):
            pass

    monkeypatch.setattr(download, "ATTEMPTS", 1)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.starts, server.url = [], f"http://127.0.0.1:{server.server_port}/model"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def test_an_interrupted_download_is_picked_up_and_shows_its_size(hub, tmp_path, capsys):
    target = tmp_path / "model.gguf"
    hub.data = DATA[: 2 << 20]
    with pytest.raises(Problem, match="run the same command again"):
        download.download(hub.url, target)
    assert not target.exists()
    hub.data = DATA
    assert download.download(hub.url, target).read_bytes() == DATA
    assert hub.starts == [0, 2 << 20]
    assert "6 MB of 6 MB (100%)" in capsys.readouterr().err


def test_a_damaged_download_is_discarded(hub, tmp_path):
    hub.data = DATA[::-1]
    with pytest.raises(Problem, match="damaged"):
        download.download(hub.url, tmp_path / "model.gguf")
    assert list(tmp_path.iterdir()) == []
