"""Encrypts a secret, and its seal's salt, under a passphrase."""

import base64
import unicodedata

from nacl import pwhash, secret, utils
from nacl.exceptions import CryptoError

from tracker.engine import codec
from tracker.engine.events import Plain
from tracker.errors import TrackerError
from tracker.i18n import _

# A ciphertext starts with its scheme's name. Other costs need a new name, so that old saves still open.
SCHEME = "argon2id-2-64m"
_PASSES, _MEMORY = 2, 64 * 1024 * 1024
# Padding hides the secret's length, which would tell mine 2 from mine 11.
_BLOCK = 4096


def lock(plain: Plain, passphrase: str) -> str:
    salt = utils.random(pwhash.argon2id.SALTBYTES)
    text = codec.dumps(plain).encode()
    padded = text + b" " * (-len(text) % _BLOCK)
    return f"{SCHEME}:{base64.b64encode(salt + _box(passphrase, salt).encrypt(padded)).decode()}"


def unlock(ciphertext: str, passphrase: str) -> Plain:
    size = pwhash.argon2id.SALTBYTES
    try:
        data = base64.b64decode(ciphertext.removeprefix(f"{SCHEME}:"))
        plain: Plain = codec.loads(_box(passphrase, data[:size]).decrypt(data[size:]).decode())
    except (CryptoError, ValueError):
        raise TrackerError(_("That passphrase is wrong. Nothing was changed.")) from None
    return plain


def _box(passphrase: str, salt: bytes) -> secret.Aead:
    typed = unicodedata.normalize("NFKC", passphrase).encode(errors="replace")
    return secret.Aead(
        pwhash.argon2id.kdf(secret.Aead.KEY_SIZE, typed, salt, opslimit=_PASSES, memlimit=_MEMORY)
    )
