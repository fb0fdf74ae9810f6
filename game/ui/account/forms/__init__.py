"""The forms that sign in, and those that look after a password."""
