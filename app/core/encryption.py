"""Encryption at rest for tokens, saved settings and the private part of a backup."""

import os
from hashlib import blake2s
from pathlib import Path
from typing import IO

from cryptography.fernet import Fernet, InvalidToken
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from filelock import FileLock

from app.core.errors import SettingsError

KEY_FILE = "secret.key"
_NONCE_BYTES, _TAG_BYTES, _CHUNK_BYTES = 12, 16, 2**20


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


def encrypt_stream(home: Path, source: IO[bytes], target: IO[bytes]) -> None:
    """Writes the nonce, the AES-GCM ciphertext and its tag. Fernet would need the whole file in memory."""
    target.write(nonce := os.urandom(_NONCE_BYTES))
    encryptor = _stream_cipher(_key(home), nonce).encryptor()
    while chunk := source.read(_CHUNK_BYTES):
        target.write(encryptor.update(chunk))
    target.write(encryptor.finalize() + encryptor.tag)


def decrypt_stream(key: str, source: IO[bytes], target: IO[bytes]) -> None:
    """Raises `InvalidTag` or `ValueError` at the end if it was damaged; what was written must then not be used."""
    decryptor = _stream_cipher(key.encode(), source.read(_NONCE_BYTES)).decryptor()
    tail = b""
    while chunk := source.read(_CHUNK_BYTES):
        held = tail + chunk
        target.write(decryptor.update(held[:-_TAG_BYTES]))
        tail = held[-_TAG_BYTES:]
    target.write(decryptor.finalize_with_tag(tail))


def _stream_cipher(key: bytes, nonce: bytes) -> Cipher[modes.GCM]:
    return Cipher(algorithms.AES(blake2s(key.strip(), person=b"streams").digest()), modes.GCM(nonce))


def _cipher(home: Path) -> Fernet:
    return Fernet(_key(home))


def _key(home: Path) -> bytes:
    path = home / KEY_FILE
    if not path.exists():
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
