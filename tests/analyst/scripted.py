"""A scripted stand-in for both models. It sees only its prompt, never the simulator's truth.

Its keyword rules fit the simulator's vocabulary, so it shows that the code around a model is right, and nothing
about how well a real model sorts.
"""

import json
import re

from pydantic_ai.messages import ModelResponse, RetryPromptPart, TextPart, UserPromptPart
from pydantic_ai.models.function import FunctionModel

from app.demo.scripted_model import call

KINDS = {
    "unrelated": "炒股",
    "wanted": "求购",
    "rental": "出租",
    "accessory": "适用",
    "part": "零件",
    "multipack": "整盒|整箱",
    "other_model": r"Pocket ?[24]|Action|Osmo 360|大娃|升级款",
    "kit": "套装",
    "unit": "",
}
CONDITIONS = {
    "replacement": "官换",
    "like_new": "几乎全新",
    "light_use": "使用痕迹",
    "scratched": "划痕",
    "damaged": "磕碰",
    "used": "二手",
    "new": "全新",
    "unstated": "",
}
TOPICS = {
    "画质": ("качество картинки", "picture quality"),
    "演唱会|车上|第一视角|旅游": ("пригодность для своей задачи", "fitness for a use"),
    "正品|激活|授权": ("подлинность и активация", "authenticity and activation"),
    "内存卡|配件|麦克风": ("что придётся докупить", "extras to buy"),
    "操作": ("простота", "ease of use"),
    "多少钱": ("цена", "price"),
}
CLAIMS = {
    "内存卡吗": ("нужна карта памяти", "a memory card is needed", "microSD", "confirmed"),
    "麦克风吗": ("встроенного микрофона нет", "there is no built-in microphone", "microphones", "refuted"),
}
PLANS = {
    "DJI Pocket 3": {
        "queries": ["大疆 Pocket 3", "Osmo Pocket 3"],
        "names": ["Pocket 3"],
        "maker_site": "maker.example",
    },
    "Labubu 3": {"queries": ["泡泡玛特 前方高能 第三代", "拉布布 前方高能 盲盒"], "names": ["labubu", "拉布布"]},
}


def first(rules, text):
    return next(name for name, pattern in rules.items() if re.search(pattern, text))


def rows_of(prompt):
    return {int(number): text for number, text in re.findall(r"(?m)^(\d+) \| (.*)$", prompt)}


def plan(instructions, prompt):
    product = prompt.removeprefix("Product: ")
    return json.dumps(PLANS.get(product, {"queries": [product], "names": [product]}))


def label(instructions, prompt):
    return "\n".join(
        f"{number} {first(KINDS, row)} {first(CONDITIONS, row)}{' plan' if '随心换' in row else ''}"
        for number, row in rows_of(prompt).items()
    )


def group(instructions, prompt):
    rows, language = rows_of(prompt), "in English" in instructions

    def about(pattern):
        return [number for number, row in rows.items() if re.search(pattern, row)]

    topics = [{"about": names[language], "rows": about(pattern)} for pattern, names in TOPICS.items()]
    rest = [number for number in rows if number not in about("|".join(TOPICS))]
    answer = {
        "topics": [*topics, {"about": ("прочее", "other")[language], "rows": rest}],
        "disagreements": [{"about": ("годится ли для концертов", "concerts")[language], "rows": about("演唱会")}],
        "claims": [
            {"about": claim[language], "rows": about(key), "words": [claim[2]]} for key, claim in CLAIMS.items()
        ],
    }
    return f"```json\n{json.dumps(answer, ensure_ascii=False)}\n```"


def check(instructions, prompt):
    page = prompt.partition("Page:")[2]
    checks = [
        {"claim": number, "finding": claim[3], "quote": found[0].strip()}
        for number, row in rows_of(prompt).items()
        for claim in CLAIMS.values()
        if row in claim and (found := re.search(rf"[^.…]*{claim[2]}[^.…]*", page))
    ]
    return json.dumps({"checks": checks})


def map_fields(instructions, prompt):
    pinyin = {"title": "biaoti", "price": "jiage", "url": "lianjie", "question": "wenti", "answer": "huida"}
    return json.dumps({meaning: key for meaning, key in pinyin.items() if key in prompt})


def write(instructions, prompt):
    """It cannot write, so it repeats each fact. That passes the checks only when the owner reads English."""
    return re.sub(r"\{(.*?)\}", r"(\1)", prompt.partition("\n")[2])


JOBS = {"Plan": plan, "Label": label, "Group": group, "Check": check, "Say": map_fields, "Write": write}


class Scripted:
    """`overrides` replace a job by its name; each gets the honest answer and the number of the try."""

    def __init__(self, **overrides):
        self.overrides, self.requests = overrides, []
        self.model = FunctionModel(self._respond)

    def answer(self, instructions, prompt, conversation):
        job = JOBS[instructions.split()[0]]
        self.requests.append((job.__name__, f"{instructions}\n{conversation}"))
        honest = job(instructions, prompt)
        override = self.overrides.get(job.__name__)
        return override(honest, len(self.asked(job.__name__))) if override else honest

    def asked(self, job):
        return [text for name, text in self.requests if name == job]

    async def _respond(self, messages, info):
        parts = [part for message in messages for part in message.parts]
        prompt = next(part.content for part in parts if isinstance(part, UserPromptPart))
        said = [part.model_response() if isinstance(part, RetryPromptPart) else part.content for part in parts]
        return ModelResponse([TextPart(self.answer(info.instructions, prompt, "\n".join(said)))])

    def over_http(self, asked):
        """The same as a step of `ScriptedModel`. In a chat it calls the analyst, then says one word."""
        if asked.tools:
            self.requests.append(("chat", asked.text))
            return "Готово." if asked.results else call("analyze_product", product="DJI Pocket 3")
        said = [message["content"] for message in asked.messages]
        return self.answer(said[0], said[1], "\n".join(said[1:]))
