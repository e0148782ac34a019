"""Tells which parts of a follow-up's query come from the questions before it."""

from my_library.languages import Question
from my_library.sql.explaining.reading import in_words
from my_library.sql.form import joins, operators, slots
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node
from my_library.sql.schema import Schema

_NAMES_IT = 0.6  # how like a name a word must be to have asked for it


def kept(schema: Schema, tree: Node, question: Question, start: int) -> list[str]:
    """`start` is where the question's own words begin in its text."""
    mentions, context = question.links, question.context
    own = [index for index, each in enumerate(mentions) if each.start >= start]
    said = (
        {
            name
            for name, best in zip(context.names, context.likeness[own].max(0), strict=True)
            if best > _NAMES_IT
        }
        if own and context
        else set()
    )

    def is_kept(part: Node) -> bool:
        if used := [index for index, _ in slots.uses(schema, part)]:
            return not set(used) & set(own)
        names = {each.head for each in t.walk(part) if joins.reference(schema, each.head)}
        periods = {operators.of(each.head).name for each in t.walk(part)} - {""}
        is_period_said = any(name in mentions[i].text.lower() for name in periods for i in own)
        return bool(names) and not names & said and not is_period_said

    main = (joins.plan(schema, tree).sources or [""])[0] if tree.head == t.QUERY else ""
    groups = tree.under(t.GROUP)
    parts = [each for each in tree.under(t.ITEM, t.WHERE, t.HAVING) if each not in groups]
    found = [in_words(schema, each, mentions, main) for each in parts if is_kept(each)]
    return found + [f"for each {in_words(schema, e, mentions, main)}" for e in groups if is_kept(e)]
