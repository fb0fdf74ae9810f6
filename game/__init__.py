"""Code Breaker: the rules, the solver, the screens and the relay."""
