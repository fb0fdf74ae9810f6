"""People who share a code, and the games that they play one after another."""
