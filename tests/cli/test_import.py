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


def test_a_bare_name_is_saved_where_characters_find_it(npcbot, tmp_path, home, model):
    (file := tmp_path / "shed.schem").write_bytes(SHED)
    [report] = npcbot("import", file, "--out", "tool-shed", "--json").lines
    assert (report["file"], report["kind"]) == (str(home / "blueprints" / "tool-shed.yaml"), "blueprint")
    assert report["changes"] == [{"block": "fire", "count": 1, "becomes": None, "why": "no item places it"}]
    (home / "npcbot.yaml").write_text("guide: on")
    typed = "what materials do you need for the tool shed?\nbuild a tool shed\n"
    asked, ordered = npcbot("try", "--json", "--base-url", model.url, typed=typed).lines
    assert asked["chat"] == ["To build the tool shed you need 2 oak slabs and an oak plank."]
    assert (ordered["rule"], ordered["code"]) == ("shortcut", 'build("tool_shed")')


def test_a_card_never_hides_a_seed_that_comes_with_npcbot(npcbot, tmp_path, home):
    (file := tmp_path / "card.json").write_text('{"name": "Robin", "first_mes": "Hello."}')
    refused = npcbot("import", file, "--out", "robin")
    assert refused.returncode == 1 and "Give another name" in refused.err and not (home / "prompts").exists()
