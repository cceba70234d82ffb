"""How much one client may ask of the laptop. docs/phone-api.md lists these numbers."""

from time import monotonic

MAX_ADDRESS = 1000
MAX_BODY = 64 * 1024
BODY_SECONDS = 30
REQUESTS_AT_ONCE = 400
REQUESTS_A_SECOND = 40
STREAMS_EACH = 32
STREAMS_IN_ALL = 256
CONNECTIONS = 800


class RateLimit:
    """Each request puts its client a fraction of a second in debt, and time pays the debt off."""

    def __init__(self) -> None:
        self._paid_at: dict[str, float] = {}

    def allows(self, client: str) -> bool:
        now = monotonic()
        if client not in self._paid_at:
            self._paid_at = {other: at for other, at in self._paid_at.items() if at > now}
        paid_at = max(now, self._paid_at.get(client, now)) + 1 / REQUESTS_A_SECOND
        if paid_at - now > REQUESTS_AT_ONCE / REQUESTS_A_SECOND:
            return False
        self._paid_at[client] = paid_at
        return True
