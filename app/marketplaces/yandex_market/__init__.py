"""Yandex Market."""
