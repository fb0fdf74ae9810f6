"""Runs matches: takes a message and the time, and returns messages."""
