"""What ties every ending to training: grading in the background, and what to do next."""
