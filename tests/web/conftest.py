from contextlib import ExitStack

import pytest

from tests.support.games import Players
from tests.support.phones import Client, serving


@pytest.fixture
def server(save):
    with serving(save) as server:
        yield server


@pytest.fixture
def phone(server):
    """Makes a client: a player's, or with no name a spectator's."""
    with ExitStack() as clients:

        def make(player=None):
            client = clients.enter_context(Client(server.urls[0]))
            return client.sit(player) if player else client

        yield make


@pytest.fixture
def game(save):
    """Game 1 of Don't Breathe, waiting for Boris to note his duds."""
    return Players(save=save).until("duds")
