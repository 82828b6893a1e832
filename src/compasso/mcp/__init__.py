"""The Model Context Protocol. Every tool goes through the HTTP API, so roles, limits and the audit log apply."""
