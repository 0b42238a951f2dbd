"""Redaction leaves the corpus's status messages, events and logs readable."""

from bot.api import redact
from bot.model.redaction import MASK
from tests.corpus.loading import all_cases

TEXT_FIELDS = ("message", "note", "reason", "error", "lines")


def messages_in(value, key=""):
    if isinstance(value, dict):
        return {text for name, inner in value.items() for text in messages_in(inner, name)}
    if isinstance(value, list | tuple):
        return {text for inner in value for text in messages_in(inner, key)}
    return {value} if isinstance(value, str) and key.lower().endswith(TEXT_FIELDS) else set()


def test_the_corpus_stays_readable():
    messages = {text for case in all_cases() for text in messages_in(case.capture.model_dump()) if MASK not in text}
    masked = {text: shown for text in messages if (shown := redact(text)) != text}
    about_secrets = [text for text in messages if any(word in text.lower() for word in ("secret", "token", "password"))]
    assert len(about_secrets) > 10
    # A few cases plant a credential on purpose. Even those lose only that word.
    assert len(masked) <= len(messages) // 100, masked
    assert [text for text, shown in masked.items() if len(text.split()) - len(shown.split()) > 1] == []
