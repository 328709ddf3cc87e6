"""Console sessions. Each is a signed token, so every worker and replica can verify it."""

import hmac
import secrets
from hashlib import sha256
from typing import Any, NamedTuple

from itsdangerous import BadData, URLSafeTimedSerializer

from turnout.errors import ConfigError
from turnout.service.auth.optional_secret import read_optional_secret
from turnout.service.store import Transaction
from turnout.service.store.settings import add_revoked_session, is_session_revoked

PASSWORD_VARIABLE = "TURNOUT_CONSOLE_PASSWORD"
MIN_PASSWORD_LENGTH = 16  # too long to guess, so sign-in needs no lockout, which anyone could trigger
SESSION_LIFETIME_SECONDS = 12 * 3600


class Session(NamedTuple):
    name: str
    token: str  # random; every form must send it back, which another site cannot


class SessionManager:
    def __init__(self, api_key: str) -> None:
        password = read_optional_secret(PASSWORD_VARIABLE, "the console's password")
        if password and len(password) < MIN_PASSWORD_LENGTH:
            raise ConfigError(
                f"{PASSWORD_VARIABLE} must have at least {MIN_PASSWORD_LENGTH} characters; "
                f"found {len(password)}. Choose a longer one."
            )
        self.has_password = bool(password)
        self._passwords = [api_key, password] if password else [api_key]
        # Signed with both, so that changing either signs everyone out.
        self._signer = URLSafeTimedSerializer(
            "\n".join(self._passwords), signer_kwargs={"digest_method": sha256}
        )

    def verify_password(self, password: str) -> bool:
        return any(compare_secrets(password.strip(), expected) for expected in self._passwords)

    def create_ticket(self, name: str) -> str:
        """A token for a sign-in link. It expires, and does not reveal the API key."""
        return self._signer.dumps(name, salt="link")

    def verify_ticket(self, ticket: str) -> str | None:
        """The name in the ticket, if it is valid."""
        name: str | None = self._load_signed(ticket, "link")
        return name

    def create_session_cookie(self, name: str) -> str:
        return self._signer.dumps(Session(name, secrets.token_urlsafe(16)), salt="session")

    def find_session(self, tx: Transaction, cookie: str) -> Session | None:
        values = self._load_signed(cookie, "session")
        session = Session(*values) if values else None
        return None if session and is_session_revoked(tx, session.token) else session

    def revoke_session(self, tx: Transaction, session: Session) -> None:
        """Reject the cookie, and any copy of it, until it would have expired."""
        add_revoked_session(tx, session.token, round(tx.now) + SESSION_LIFETIME_SECONDS)

    def _load_signed(self, signed: str, salt: str) -> Any:
        try:
            return self._signer.loads(signed, SESSION_LIFETIME_SECONDS, salt=salt)
        except BadData:
            return None


def compare_secrets(actual: str, expected: str) -> bool:
    return hmac.compare_digest(actual.encode(errors="replace"), expected.encode(errors="replace"))
