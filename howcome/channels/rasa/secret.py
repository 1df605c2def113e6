"""The token that only Rasa and howcome know."""

import hmac
import json
import secrets
from pathlib import Path

from filelock import FileLock

from howcome.user_profiles.access import BadToken


class Secret:
    """Read on each use, so that a server that is already running follows a new token."""

    def __init__(self, home: Path) -> None:
        self.path = home / "rasa" / "token"

    def ensure(self) -> str:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(f"{self.path}.lock"):
            self.path.touch(mode=0o600)
            self.path.chmod(0o600)
            if not self._read():
                self.path.write_text(secrets.token_urlsafe(32))
        return self._read().decode()

    def check(self, offered: object) -> None:
        token = self._read()
        if not (token and isinstance(offered, str) and hmac.compare_digest(offered.encode(errors="replace"), token)):
            raise BadToken("Only Rasa may call this, with its own token. Start it with: howcome rasa run DIR")

    def seal(self, *parts: object) -> str:
        return hmac.new(self._read(), json.dumps(parts, sort_keys=True).encode(), "sha256").hexdigest()

    def has_sealed(self, seal: str, *parts: object) -> bool:
        return hmac.compare_digest(seal.encode(errors="replace"), self.seal(*parts).encode())

    def _read(self) -> bytes:
        return self.path.read_bytes().strip() if self.path.is_file() else b""
