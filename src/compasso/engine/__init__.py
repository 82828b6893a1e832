"""The transactions: admit, publish, change a member, take a turn, claim actions."""
