"""`unit_economics.margin` became a percentage. A recipe saved before that gets a step which gives it a share again."""

import sqlalchemy as sa
import yaml
from alembic import op

revision = "0012"
down_revision = "0011"

AS_SAVED = """\
SELECT e.* EXCLUDE (status) REPLACE (e.{margin} / 100 AS margin), coalesce(p.buyout / 100, 1) AS bought_share
FROM unit_economics AS e LEFT JOIN books.pace AS p USING (connection, listing)"""


def upgraded(source):
    recipe, steps = yaml.safe_load(source), []
    # Whatever weighs ads against the margin must not have them in it already.
    query = AS_SAVED.format(margin="margin_before_ads" if "bought_share" in source else "margin")
    for step in recipe["steps"]:
        steps.append(step)
        # The tables of a step that may not run could not be read by later ones.
        if step.get("use") == "unit_economics" and not (step.get("when") or step.get("optional")):
            steps += [{"books": ["pace"]}, {"table": "unit_economics", "sql": query}]
    if steps == recipe["steps"]:
        return source
    return yaml.dump(recipe | {"steps": steps}, Dumper=PlainDumper, allow_unicode=True, sort_keys=False, width=120)


class PlainDumper(yaml.SafeDumper):
    def ignore_aliases(self, data):
        return True

    def represent_scalar(self, tag, value, style=None):
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def upgrade():
    recipes = sa.table("saved_recipes", sa.column("source", sa.String()))
    db = op.get_bind()
    for source in db.scalars(sa.select(recipes.c.source).where(recipes.c.source.contains("unit_economics"))).all():
        db.execute(recipes.update().where(recipes.c.source == source).values(source=upgraded(source)))
