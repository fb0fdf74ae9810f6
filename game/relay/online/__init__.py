"""The online league. The relay imports this only when it is given a database."""
