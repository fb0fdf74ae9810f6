"""One match with its clocks, wherever it is played."""
