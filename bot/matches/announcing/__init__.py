"""Keeps each match's thread up to date."""
