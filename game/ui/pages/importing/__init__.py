"""Importing a backup, as a part of any screen."""
