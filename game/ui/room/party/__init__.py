"""Parties: the board, the standings, the podium and the big screen."""
