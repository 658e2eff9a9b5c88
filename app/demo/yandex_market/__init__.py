"""A simulator of the Yandex Market Partner API."""
