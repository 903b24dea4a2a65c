"""Files that differ from clean ones only in how a computer stored them."""

import unicodedata

from npcbot.companion.translations import PhrasebookFile
from npcbot.content.document import Document
from npcbot.machine import folders
from npcbot.session.server_properties import world_settings
from npcbot.session.settings import Settings, load_settings


def apart(text):
    return unicodedata.normalize("NFD", text)


def test_accents_that_are_stored_apart_are_read_as_on_their_letters(tmp_path):
    clean = folders.shipped() / "phrasebooks/es.yaml"
    (tmp_path / "es.yaml").write_text(apart(clean.read_text("utf-8")), "utf-8")
    read = Document(tmp_path / "es.yaml").read_as(PhrasebookFile)
    assert read == Document(clean).read_as(PhrasebookFile) and "n" not in read.letters


def test_they_name_the_same_world_unless_one_was_saved_under_that_spelling(home):
    (home / "server.properties").write_text(apart("level-name=Café"), "utf-8")
    assert world_settings(Settings()).name == "Café-1"
    folders.world("Cafe_-1").mkdir(parents=True)
    assert world_settings(Settings()).name == "Cafe_-1"


def test_the_settings_are_found_whatever_the_case_of_their_name(home):
    (home / "npcbot.YAML").write_text("player_name: Ada")
    assert load_settings().player_name == "Ada"
