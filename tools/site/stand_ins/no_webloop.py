"""`pyodide.webloop`, the event loop under asyncio."""


def _initialize_event_loop() -> None:
    """There is none to start."""
