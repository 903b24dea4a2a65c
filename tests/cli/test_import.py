from npcbot.companion.guide.guide import Guide
from npcbot.models.embeddings import embedder
from npcbot.session.loading import seed_named, vocabulary
from tests.building_files import sponge

SHED = sponge((3, 1, 1), {(0, 0, 0): "oak_planks", (1, 0, 0): "oak_slab[type=double]", (2, 0, 0): "fire"})


def test_a_building_is_imported_with_a_report_and_no_file_is_replaced_unasked(npcbot, tmp_path, home):
    (file := tmp_path / "shed.schem").write_bytes(SHED)
    (out := tmp_path / "shed.yaml").write_text("mine")
    refused = npcbot("import", file, "--out", out)
    assert (refused.returncode, out.read_text()) == (1, "mine") and "--yes" in refused.err
    done = npcbot("import", file, "--out", out, "--yes")
    assert "Left out 1 fire: no item places it.\nIt takes 2 oak slabs and an oak plank." in done.out
    assert str(home / "blueprints") in done.err and "oak_planks" in out.read_text()


def test_a_bare_name_is_saved_where_characters_find_it(npcbot, tmp_path, home):
    (file := tmp_path / "shed.schem").write_bytes(SHED)
    [report] = npcbot("import", file, "--out", "tool-hut", "--json").lines
    assert (report["file"], report["kind"]) == (str(home / "blueprints" / "tool-hut.yaml"), "blueprint")
    assert report["changes"] == [{"block": "fire", "count": 1, "becomes": None, "why": "no item places it"}]
    names = vocabulary()
    guide = Guide(seed_named("robin"), names, embedder())
    for line, code in (
        ("what materials do you need for the tool hut?", "tell_recipe"),
        ("build a hut", "build"),
    ):
        assert guide.read(line, names, follows_an_order=False).shortcut == f'{code}("tool_hut")'
