from npcbot.journal import store
from npcbot.study.coding.labels import coder_named, set_label
from npcbot.study.export import tables_of
from npcbot.study.participants import participants


def test_a_sitting_under_way_goes_on_after_categories_are_added_and_used(under_way, go_on):
    with (under_way / "escape_rooms/pilot.yaml").open("a") as protocol:
        protocol.write("\ncategories: [{id: order}]\n")
    with store.opened(under_way / "journal.sqlite") as journal:
        set_label(next(participants(journal)), coder_named("Ada"), 1, "order")
    events = go_on("study", "run", "pilot", "--participant", "P01", typed=["/note back"])
    assert "continued" in [each["event"] for each in events]
    with store.opened(under_way / "journal.sqlite") as journal:
        labels = tables_of(participants(journal))["labels"]
    assert [(each["turn_id"], each["category"]) for each in labels] == [("pilot/P01/1", "order")]
