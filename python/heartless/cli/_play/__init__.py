"""`heartless play`: a match against bots."""
