"""A client's websocket, where it comes from, and what it may send."""
