"""Tools for whoever writes a scenario: a copy to start from, checks, playtests and translations."""
