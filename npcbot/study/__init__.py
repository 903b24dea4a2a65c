"""User studies: the protocol, a participant's sitting, and the export."""
