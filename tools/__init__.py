"""Build steps, generators and benchmarks. None of this ships."""
