"""Characters with a job: a post, a shop and quests."""
