"""The passes, in the order in which a query goes through them."""

from collections.abc import Collection, Sequence

from my_library.sql.form import slots, terms
from my_library.sql.form.long_forms import long_form
from my_library.sql.form.tree import Node
from my_library.sql.passes import (
    arithmetic,
    choices,
    column_names,
    fan_out,
    grain,
    joining,
    missing_values,
    periods,
    presentation,
    spellings,
    stored_values,
    units,
)
from my_library.sql.passes.context import Context, Pass


def filled(tree: Node, context: Context) -> Node:
    return slots.fill(context.source.schema, tree, context.mentions)


def with_terms_expanded(tree: Node, context: Context) -> Node:
    context.shown = tree
    return terms.expanded(context.schema, context.source.terms, tree)


def spelt_out(tree: Node, context: Context) -> Node:
    return long_form(context.schema, tree)


# These settle what the question means, and the reading tells their result. Values are still slots.
MEANING: Sequence[Pass] = (
    choices.with_named_keys,
    choices.with_spelt_truths,
    choices.with_default_dates,
    presentation.ranked_by_totals,
    grain.at_its_grain,
    missing_values.with_empty_groups,
)
# These decide what an answer shows beyond what was asked. Scoring allows a gold query the same.
PRESENTATION: Sequence[Pass] = (
    presentation.with_labels,
    presentation.with_figures,
    presentation.in_order_of_time,
    presentation.with_weekday_names,
)
CORRECTIONS: Sequence[Pass] = (
    choices.with_literal_patterns,
    units.with_stored_units,
    filled,
    *PRESENTATION,
    units.in_asked_unit,
    with_terms_expanded,
    units.in_one_currency,
    stored_values.with_remarks_on_sheets,
    periods.with_today,
    joining.with_visible_columns,
    joining.checked_joins,
    arithmetic.checked_percentiles,
    missing_values.with_unknowns_as_others,
    arithmetic.with_exact_durations,
    spelt_out,
    periods.counting_missing_periods,
    spellings.grouped_in_one_spelling,
    stored_values.read_as_stored,
    stored_values.with_no_order_of_text,
    spellings.compared_in_every_spelling,
    arithmetic.with_true_division,
    missing_values.with_safe_exclusions,
    missing_values.with_nulls_last,
    fan_out.without_repeats,
    column_names.with_asked_names,
    column_names.with_plain_names,
)


def applied(
    passes: Sequence[Pass], tree: Node, context: Context, skipped: Collection[str] = ()
) -> Node:
    for each in passes:
        if each.__name__ not in skipped:
            tree = each(tree, context)
    return tree
