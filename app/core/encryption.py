"""Encryption at rest for tokens and saved settings."""

import os
from hashlib import blake2s
from pathlib import Path

from cryptography.fernet import Fernet, InvalidToken

from app.core.errors import SettingsError

KEY_FILE = "secret.key"


def encrypt(home: Path, secret: str) -> str:
    return _cipher(home).encrypt(secret.encode()).decode()


def decrypt(home: Path, sealed: str) -> str:
    try:
        return _cipher(home).decrypt(sealed).decode()
    except (InvalidToken, ValueError):
        raise SettingsError(
            f"Не удаётся расшифровать сохранённые ключи: файл {home / KEY_FILE} потерян или заменён. "
            "Верните его из резервной копии или добавьте токены заново.",
            f"The stored secrets cannot be decrypted: {home / KEY_FILE} was lost or replaced. "
            "Restore it from a backup, or add the tokens again.",
        ) from None


def hashing_key(home: Path) -> bytes:
    """A secret of this install for keyed hashes, derived so that it opens nothing."""
    return blake2s(_key(home), person=b"hashing").digest()


def _cipher(home: Path) -> Fernet:
    return Fernet(_key(home))


def _key(home: Path) -> bytes:
    path = home / KEY_FILE
    if not path.exists():
        from filelock import FileLock

        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(home / "secret.lock"):
            if not path.exists():
                write_private(path, Fernet.generate_key().decode())
    return path.read_bytes()


def write_private(path: Path, content: str) -> None:
    """Replace a file in one step, readable by its owner alone."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        draft.touch(mode=0o600)
        draft.write_text(content, encoding="utf-8")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
