"""A pack as the owner sees it. All wording is made by `app.packs`; channels only lay it out."""

from typing import Any, Literal

from pydantic import BaseModel, Field

PackStatus = Literal["draft", "offered", "running", "done", "stopped", "rejected", "expired"]


class Change(BaseModel):
    """One line of «было → станет»."""

    line: int = Field(description="Its number within the pack, from 1; lines are dropped by this number.")
    target: str
    field: str
    before: Any = None
    after: Any = None
    label: str = Field("", description="The field's name in the owner's language.")
    before_text: str = ""
    after_text: str = ""
    note: str = Field("", description="What the buyer pays, or how this line ended.")
    flags: list[str] = []
    status: str = Field("pending", description="As an item's status; the rows of one request can end differently.")


class ItemView(BaseModel):
    """One request."""

    method: str
    path: str
    status: str = Field(description="pending, sending, accepted, done, failed, unknown or not_started.")
    title: str = ""
    status_text: str = ""
    flags: list[str] = []
    changes: list[Change] = []


class PackView(BaseModel):
    id: str
    hash: str
    status: PackStatus
    shop: str = ""
    summary: list[str] = Field([], description="Lines shown above the changes: counts, range, totals, the outcome.")
    items: list[ItemView] = []
    lines: int = Field(0, description="How many changes the pack has; an event carries only the first of a large one.")
    unticked: list[int] = Field([], description="The lines that a yes leaves out. They are not in `items` or `lines`.")
    unticked_items: list[ItemView] = Field([], description="Those of them that fall on this page, to be ticked back.")
    question: str = Field("", description="«Делаю?» while this person may approve it.")
    contested: bool = Field(False, description="Other talk is on screen with it, so a typed answer may mean that.")
    can_undo: bool = False
    has_rest: bool = Field(False, description="Whether what failed, was not started or expired can be offered again.")
    model_text: str = Field("", exclude=True, description="What a model is told of it.")
    text: str = Field("", description="The whole view as plain text, ending in the question.")
