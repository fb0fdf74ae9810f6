"""Where the league's records come from: this device, or the relay."""
