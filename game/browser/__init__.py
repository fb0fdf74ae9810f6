"""Binds the screens to a real page. The only layer that touches JavaScript."""
