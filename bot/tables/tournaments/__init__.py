"""Leagues and Swiss events."""
