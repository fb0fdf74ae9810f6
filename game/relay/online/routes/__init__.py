"""The league's HTTP routes and its websocket."""
