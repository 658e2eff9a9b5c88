"""From a product's name to its verdict."""

import asyncio
from decimal import Decimal

from pydantic import BaseModel, Field
from pydantic_ai.models import Model

from app.analyst import facts, ledger
from app.analyst.asking import Asker
from app.analyst.chart import draw_prices
from app.analyst.fields import as_phrase
from app.analyst.figures import Figures, compute_figures
from app.analyst.gaps import gap_facts
from app.analyst.gathering import Evidence, Gatherer, all_of
from app.analyst.history import begin_analysis, change_facts, find_changes, save_analysis
from app.analyst.listings import MARKETS
from app.analyst.maker import Web
from app.analyst.products import checked_name
from app.analyst.purchases import Buyer
from app.analyst.recording import record_evidence
from app.analyst.relevance import SearchPlan, plan_search
from app.analyst.service import Access, access_for
from app.analyst.verdict import Sections, Verdict, write_verdict
from app.core.events import ActivityEvent, TextEvent, Usd
from app.core.language import tr
from app.store.models.analyst import Analysis
from app.store.scope import Scope
from app.tables.files import save_file
from app.tables.model_view import reference


class Report(BaseModel):
    product: str
    verdict: str = Field(description="Markdown, in the owner's language.")
    digest: str = Field(exclude=True, description="The main findings in English, for a model.")
    figures: Figures
    gaps: list[str]
    changes: list[str] | None = Field(description="Since the last analysis of this product; null if there was none.")
    sections_by_code: list[str] = Field(description="Sections whose wording by the model did not pass the checks.")
    tables: list[str]
    columns: str = Field(exclude=True, description="The tables with their columns, for a model.")
    chart: str | None = Field(description="The stored file's id.")
    data_cost_usd: Usd = Field(description="What the service stated it charged for this data, now or earlier.")
    unknown_charges: int = Field(description="Calls for which it stated nothing.")


async def analyze(
    scope: Scope,
    product: str,
    main: Model,
    fast: Model,
    *,
    web: Web | None = None,
    access: Access | None = None,
    fresh: bool = False,
) -> Report:
    """Buy the data, and emit the verdict and its chart. After `NeedsOwner` or a crash, call it again: it resumes."""
    product, access = checked_name(product), access or access_for(scope)
    ledger.drop_old_answers()
    record, previous = begin_analysis(scope, product, is_demo=access.is_demo)
    buyer, steps = Buyer(scope, access, fresh), dict(record.steps)
    reader = Asker(scope, fast, True, steps, lambda: save_analysis(record, steps=steps))
    scope.emit(ActivityEvent(text=tr(f"готовлю поиск: {product}", f"planning the search: {product}")))
    plan = await _plan(buyer, reader, product, previous)
    found = await Gatherer(buyer, reader, product, plan, web).gather()

    figures = compute_figures(found.listings, facts.in_stock(found), sorted(found.gaps))
    before = Figures.model_validate(previous.figures) if previous else None
    changes = list(find_changes(before, figures)) if before else []
    sections = _sections(figures, found, change_facts(before, changes, found) if before else [])
    scope.emit(ActivityEvent(text=tr("пишу вывод", "writing the verdict")))
    has_reviews = any(source.endswith("reviews") for source in found.remarks)
    verdict, png = await asyncio.gather(
        write_verdict(Asker(scope, main, False), product, sections, has_reviews=has_reviews),
        asyncio.to_thread(draw_prices, found.listings),
    )

    tables = record_evidence(scope, found)
    scope.emit(TextEvent(text=f"\n\n{(page := _page(product, verdict, access))}\n\n"))
    chart = png and save_file(scope, "prices.png", png, "image/png", tr(f"Цены: {product}", f"Prices: {product}"))
    save_analysis(record, figures=figures.model_dump(mode="json"), plan=plan.model_dump())
    charged = [charge.charged_micro_usd for charge in buyer.charges.values()]
    return Report(
        product=product,
        verdict=page,
        digest=_digest(sections),
        figures=figures,
        gaps=[tr(fact.ru, fact.en) for fact in sections.get("gaps", [])],
        changes=[tr(fact.ru, fact.en) for fact in changes] if before else None,
        sections_by_code=verdict.sections_by_code,
        tables=[table.name for table in tables],
        columns="\n".join(map(reference, tables)),
        chart=chart.id if chart else None,
        data_cost_usd=sum((ledger.usd(micro or 0) for micro in charged), Decimal(0)),
        unknown_charges=charged.count(None),
    )


async def _plan(buyer: Buyer, reader: Asker, product: str, previous: Analysis | None) -> SearchPlan:
    """The catalogue loads meanwhile. Both come before any payment, so a wrong address or model costs nothing."""
    catalogues = asyncio.ensure_future(all_of(*map(buyer.catalogue, MARKETS)))
    try:
        # The same queries keep two analyses comparable, unless they found nothing.
        if previous and previous.plan and Figures.model_validate(previous.figures).new:
            return SearchPlan.model_validate(previous.plan)
        return await plan_search(reader, product)
    finally:
        await catalogues


def _sections(figures: Figures, found: Evidence, changes: list[facts.Fact]) -> Sections:
    sections = {
        "summary": facts.summary_facts(figures),
        "changes": changes,
        "new": facts.new_facts(figures, found),
        "used": facts.used_facts(figures, found),
        "worries": facts.worry_facts(found),
        "questions": facts.question_facts(found),
        "gaps": gap_facts(found),
        "returns": facts.return_facts(found),
        "selling": facts.selling_facts(figures),
    }
    kept = sections if found.listings else ("summary", "changes", "gaps")
    return {name: listed for name in kept if (listed := list(sections[name]))}


def _digest(sections: Sections) -> str:
    told = [name for name in ("summary", "changes", "new", "used", "worries", "gaps") if name in sections]
    return "\n".join(f"{name}: {' '.join(fact.en for fact in sections[name])}" for name in told)


def _page(product: str, verdict: Verdict, access: Access) -> str:
    demo = tr("Демо: все объявления выдуманы.", "Demo: every listing is invented.")
    return "\n\n".join([f"## {as_phrase(product, 200)}", *([f"*{demo}*"] if access.is_demo else []), verdict.text])
