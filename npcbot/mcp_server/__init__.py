"""`mcp`: the NPC's abilities as tools for another program, by the Model Context Protocol."""
