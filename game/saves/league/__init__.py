"""The league on this device."""
