"""The export's tables of labels, as the codebook explains them."""

TABLES: dict[str, tuple[str, dict[str, str]]] = {
    "labels": (
        "One row for each turn that a coder has labelled, with their latest choice. A cleared label has no row.",
        {
            "turn_id": "Joins to turns",
            "participant_id": "Joins to participants",
            "task_id": "Joins to tasks",
            "condition": "The condition's id",
            "task": "The task's id",
            "coder": "The name that the coder gave",
            "made_by": "person or model",
            "model": "The model that made the label. Blank for a person",
            "category": "The category's id in the protocol",
            "definition": "The category's text when the label was given",
            "at": "When the label was given, UTC",
        },
    ),
    "agreement": (
        "For each pair of a study's coders, one row for all categories, and one for each that either used on the turns "
        "that both labelled. Dropped participants' turns count too.",
        {
            "protocol": "The protocol's file name",
            "between": "people, person_and_model or models",
            "first_coder": "As `coder` in labels",
            "first_model": "Blank for a person",
            "second_coder": "As `coder` in labels",
            "second_model": "Blank for a person",
            "category": "Blank for all categories. Otherwise each label counts as this category or as not this one",
            "turns": "How many turns both labelled",
            "agreed": "On how many of those they agree",
            "percent_agreement": "From 0 to 100. Blank with no turns",
            "kappa": "Cohen's, unweighted. Blank with no turns, or if both gave one and the same label throughout",
        },
    ),
}
