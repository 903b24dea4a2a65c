"""The web console: pages and JSON routes over the services, with no logic of its own."""
