"""What a run is likely to cost, before it starts."""

from decimal import Decimal

from pydantic_ai.messages import ModelResponse
from pydantic_ai.usage import RequestUsage

from app.core.language import number, tr
from app.evals.isolation import Access
from app.evals.run import Plan

# An assumption about a typical model, not a measurement.
_STEPS_A_TASK = 6
_STEP = RequestUsage(input_tokens=12_000, output_tokens=350)
_JUDGING = RequestUsage(input_tokens=20_000, output_tokens=200)


def describe_cost(plan: Plan) -> str:
    """Only what is still to be done counts."""
    left = [each for each in plan.results_so_far() if not plan.is_finished(each)]
    parts = [
        (model, model, _STEP, _STEPS_A_TASK * sum(each.model == model and not each.checks for each in left))
        for model in plan.models
    ]
    if plan.judge:
        parts.append((f"{plan.judge} ({tr('судья', 'judge')})", plan.judge, _JUDGING, len(left)))
    lines = [tr(f"Осталось попыток: {len(left)}. Грубая оценка:", f"Attempts to make: {len(left)}. A rough estimate:")]
    for label, model, usage, requests in parts:
        price = _price(plan.access(model), usage)
        cost = tr("цена неизвестна", "price unknown") if price is None else f"≈ ${number(price * requests, 2)}"
        lines.append(f"  {label}: ≈ {number(usage.total_tokens * requests)} {tr('токенов', 'tokens')}, {cost}")
    return "\n".join(lines)


def _price(access: Access, usage: RequestUsage) -> Decimal | None:
    if "price_input" in access and "price_output" in access:
        price_in, price_out = Decimal(access["price_input"]), Decimal(access["price_output"])
        return (usage.input_tokens * price_in + usage.output_tokens * price_out) / 1_000_000
    provider, _, name = ("", "", access["model"]) if "model_url" in access else access["model"].partition(":")
    try:
        return (
            ModelResponse([], usage=usage, model_name=name or provider, provider_name=provider or None)
            .cost()
            .total_price
        )
    except LookupError:
        return None
