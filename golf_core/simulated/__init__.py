"""Simulated players, who stand in for people when a deal is graded or given its par."""
