"""A match in play, as it is drawn and spoken."""
