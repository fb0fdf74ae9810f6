"""The challenges that a device has sent and received."""
