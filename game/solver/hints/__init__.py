"""The hint: which code to try next."""
