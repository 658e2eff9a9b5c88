"""The answer of a route whose result is a sentence."""

from pydantic import BaseModel


class Said(BaseModel):
    text: str
