"""Compasso: self-hosted workflow automation."""
