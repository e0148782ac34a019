"""Reads a column's cells together, so that those that are clear settle those that aren't.

Sheets and the text columns of every engine are read by this alone.
"""

import datetime
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import NamedTuple, Optional

import babel

from my_library.sql.values import dates, names, numerals, units
from my_library.sql.values.numerals import POINT
from my_library.sql.values.remarks import ColumnRemarks, ColumnSettings, Unread

Cells = Mapping[str, int]  # how often each occurs
_IN_DEFINITIONS = "under [columns] in the definitions"
# The share of cells that may be unread: of those that hold no value, and of those that may.
_FEW_WORDS, _FEW_VALUES = 0.25, 0.05
_FAR = 5


class Habits(NamedTuple):
    """What goes for a column whose own cells don't tell. A field is empty if nothing does."""

    decimal: str = POINT
    order: str = "mdy"
    year: int = 2025  # the present one
    is_order_known: bool = False  # from other columns, and not only from the locale

    @classmethod
    def of(cls, locale: babel.Locale, year: int = 0) -> "Habits":
        pattern = locale.date_formats["short"].pattern
        order = "dmy" if pattern.index("d") < pattern.index("M") else "mdy"
        return cls(
            locale.number_symbols["latn"]["decimal"], order, year or datetime.date.today().year
        )


def locale_named(name: str) -> babel.Locale:
    return babel.Locale.parse(name.replace("-", "_"))


class Numbers(NamedTuple):
    values: dict[str, float]  # of the cells that were read
    remarks: ColumnRemarks
    decimal: str
    is_decimal_shown: bool  # whether the cells themselves told it
    factors: dict[numerals.Dress, float]  # by which the digits in each are multiplied
    has_codes: bool = False


class Dates(NamedTuple):
    values: dict[str, datetime.datetime]
    remarks: ColumnRemarks
    patterns: dict[str, str]  # each cell's, as strptime takes it, if it has one
    order: str  # of day and month, if the cells themselves told it
    is_guess: bool
    has_times: bool


def _unread(cells: Cells, values: Mapping[str, object], wanted: str) -> Unread:
    odd = {c: n for c, n in cells.items() if c not in values and not numerals.is_blank(c)}
    if not odd:
        return Unread()
    number = sum(odd.values())
    among = number + sum(cells[each] for each in values)
    with_digits = [cell for cell in odd if re.search(r"\d", cell) and not cell.startswith("#")]
    is_serious = number > max(_FEW_WORDS * among, 1) or number * 2 >= among
    is_serious |= sum(odd[each] for each in with_digits) > _FEW_VALUES * among
    if wanted == "numbers" and with_digits:
        # One such as "about 50,000" may outweigh all the others.
        largest = max((abs(each) for each in values.values() if isinstance(each, float)), default=0)
        runs = (re.findall(r"\d+", re.sub(r"[ ,](?=\d{3})", "", each)) for each in with_digits)
        is_serious |= any(float(run) > largest for each in runs for run in each)
    return Unread(number, among, (with_digits or list(odd))[0], None, is_serious, wanted)


def _decimal(
    read: Mapping[str, numerals.Numeral], cells: Cells, usual: str
) -> tuple[str, bool, str]:
    """The mark, whether the cells show it, and any doubt of it."""
    shown: Counter[str] = Counter()
    for cell, each in read.items():
        if len(each.marks) == 1:
            shown[each.marks[0]] += cells[cell]
    mark = shown.most_common(1)[0][0] if shown else usual
    unclear = next((cell for cell, each in read.items() if each.is_ambiguous), None)
    if unclear and (not mark or shown[mark] < (1 - _FEW_VALUES) * shown.total()):
        doubt = f"has {unclear.strip()}, which may be a decimal or thousands"
        return POINT, False, f'{doubt}: give it decimal = "," or "." {_IN_DEFINITIONS}'
    return mark or POINT, len(shown) == 1, ""


def _currency_doubt(used: Counter[str]) -> str:
    currencies = [each for each in used if units.is_money(each) and each != units.CENT]
    if all(units.agree(a, b) for a in currencies for b in currencies):
        return ""
    return f"is in several currencies ({', '.join(sorted(currencies))}), which can't be compared"


def numbers_in(name: str, cells: Cells, settings: ColumnSettings, habits: Habits) -> Numbers:
    read = {cell: each for cell in cells if (each := numerals.numeral(cell))}
    spans = {cell: one for cell in cells if cell not in read and (one := numerals.span(cell))}
    mark, is_shown, doubt = settings.decimal, False, ""
    if mark:
        read = {cell: each for cell, each in read.items() if mark in each.marks}
    else:
        mark, is_shown, doubt = _decimal(read, cells, habits.decimal)
    stated = names.Measure(settings.unit, settings.scale)
    stated = names.measure_of(name) if stated == names.Measure() else stated
    is_timed = any(units.UNITS[each.unit].measures == units.TIME for each in spans.values())
    is_timed |= names.is_length_of_time(name) and "length" not in name.lower()

    def unit_of(dress: numerals.Dress) -> str:
        return "minute" if is_timed and dress.unit == "metre" else dress.unit

    used: Counter[str] = Counter()
    for cell, each in read.items():
        used[unit_of(each.dress)] += cells[cell]
    for cell, span in spans.items():
        used[span.unit] += cells[cell]
    del used[""]
    doubt = doubt or _currency_doubt(used)
    if len(rates := sorted({each.dress.per for each in read.values()} - {""})) > 1:
        doubt = doubt or f"has rates per {rates[0]} and per {rates[1]}, which can't be compared"
    unit = used.most_common(1)[0][0] if used else stated.unit
    if units.CLOCK in used and "hour" in used:
        # Beside 1:02:03, a player writes 3:45 for minutes and seconds.
        unit = "hour"
    if stated.unit and unit == units.CLOCK:
        unit = stated.unit if stated.unit in ("hour", "minute") else unit
    elif stated.unit and units.converted(Fraction(1), unit, stated.unit) is not None:
        unit = stated.unit
    elif unit == "hour" and spans and all(abs(each.amount) < 1 for each in spans.values()):
        unit = "minute"

    bare = [abs(each.value(mark)) for each in read.values() if not each.dress.unit]
    are_fractions = units.PERCENT in used and max(bare, default=1) < 1
    factors = {}
    for dress in {each.dress for each in read.values()}:
        own = unit_of(dress) or (units.FRACTION if are_fractions else "")
        if not own or (units.is_money(own) and doubt):
            size = Fraction(1) if len(used) < 2 or stated.unit or units.is_money(unit) else None
        elif units.converted(Fraction(), own, unit) == 0:  # degrees aren't multiples of each other
            size = units.converted(Fraction(1), own, unit)
        else:
            size = None
        if size is not None:
            # Under "in thousands", 2M is 2000.
            scale = stated.scale if abs(dress.factor) > 1 else 1
            factors[dress] = float(size * dress.factor / scale)
    values = {}
    for cell, each in read.items():
        if (factor := factors.get(each.dress)) is not None:
            value, ratio = each.value(mark), factor / each.dress.factor
            values[cell] = value if ratio == 1 else float(f"{value * ratio:.15g}")
    for cell, (amount, own) in spans.items():
        own = own if own != units.CLOCK else "minute" if "hour" in used else unit
        if (size := units.converted(amount, own, unit)) is not None:
            values[cell] = float(size)
    is_converted = spans or are_fractions or (used.keys() - {unit} and not units.is_money(unit))
    note = f"is read in {units.in_words(unit)}" if is_converted else ""
    if unit == units.CLOCK:
        note = "is read as a decimal, so that 3:45 is 3.75"
    remarks = ColumnRemarks(
        unit, stated.scale, _unread(cells, values, "numbers"), note, doubt, bool(used)
    )
    has_codes = any(each.is_code and not each.dress.unit for each in read.values())
    return Numbers(values, remarks, mark, is_shown, factors, has_codes)


def stand_in(name: str, values: Collection[float]) -> Optional[float]:
    """A number such as -999, which stands for a missing one if it is far from all the others."""
    nines = [each for each in values if re.fullmatch(r"-?9{3,}(\.9+)?", f"{each:.15g}")]
    rest = set(values) - set(nines)
    if len(set(nines)) != 1 or len(rest) < 3 or names.is_code(name):
        return None
    is_far = abs(nines[0]) > _FAR * max(map(abs, rest))
    is_alone = nines[0] < 0 <= min(rest) and -nines[0] > max(rest)
    return nines[0] if is_alone or (is_far and not names.is_money(name)) else None


def _spread(found: list[dates.Written], order: str, latest: int) -> int:
    years = [moment.year for each in found if (moment := each.moment(order, latest))]
    return max(years) - min(years) + 1


def _orders(found: list[dates.Written], latest: int) -> tuple[list[str], bool]:
    """Those that fit most of the cells of one shape, and whether many cells deny them."""
    votes = Counter(order for each in found for order in each.orders)
    most = max(votes.values())
    best = [order for order in votes if votes[order] == most]
    if "ymd" in best and best[1:]:
        # A year comes first only if it would otherwise run over decades.
        other = next(each for each in best if each != "ymd")
        is_first = 4 * _spread(found, "ymd", latest) < _spread(found, other, latest)
        best = ["ymd"] if is_first and len(found) > 9 else [each for each in best if each != "ymd"]
    clear = [each for each in found if len(each.orders) == 1] or found
    return best, len(found) - most > _FEW_VALUES * len(clear)


def dates_in(name: str, cells: Cells, settings: ColumnSettings, habits: Habits) -> Dates:
    latest = names.latest_year(name, habits.year)
    read = {cell: each for cell in cells if (each := dates.written(cell))}

    def shape_of(each: dates.Written) -> tuple[str, bool, bool]:
        is_first = each.orders[0][0] == "Y" or each.has_name
        return each.shape, is_first, each.orders[0].islower()

    shapes = defaultdict(set)
    for each in read.values():
        if not shape_of(each)[1]:
            shapes[shape_of(each)].add(each._replace(seconds=None))
    fitting = {shape: _orders(list(found), latest) for shape, found in shapes.items()}
    shown = {best[0].lower() for best, _ in fitting.values() if len(best) == 1} - {"ymd"}
    order = shown.pop() if len(shown) == 1 else ""
    values, patterns, guessed, doubt = {}, {}, "", ""
    for cell, each in read.items():
        best, is_denied = fitting.get(shape_of(each), (list(each.orders), False))
        options = [o for o in each.orders if o in best] or list(each.orders)
        if settings.form and not shape_of(each)[1]:
            options, is_denied = [o for o in each.orders if o.lower() == settings.form], False
        elif len(options) > 1:
            # Nobody writes the month first with dots.
            usual = order or ("dmy" if "." in each.shape else habits.order)
            is_known = order or habits.is_order_known or "." in each.shape
            guessed = guessed if is_known or each.parts[0] == each.parts[1] else usual
            options = [o for o in options if o.lower() == usual] or options
        if is_denied and len(each.orders) > 1 and each.parts[0] != each.parts[1]:
            doubt = (
                f"has the day first in some cells and the month in others, so {cell.strip()} could "
                f'be either: mend them, or give it a form such as "DD/MM/YYYY" {_IN_DEFINITIONS}'
            )
        if options and (moment := each.moment(options[0], latest)):
            values[cell], patterns[cell] = moment, each.pattern(options[0])
    # Excel leaves a date that has lost its format as a count of days.
    forms = (dates.SERIAL, dates.PACKED) if read or names.is_a_date(name) or settings.type else ()
    for form in (settings.form,) if settings.form in dates.COUNTED else forms:
        for cell in cells.keys() - values.keys():
            if moment := dates.counted(cell, form):
                values[cell], patterns[cell] = moment, form
    first = "day" if guessed == "dmy" else "month"
    note = f"could be read either way, and by the locale its {first} is first" if guessed else ""
    remarks = ColumnRemarks(unread=_unread(cells, values, "dates"), note=note, doubt=doubt)
    has_times = any(each.time() != datetime.time() for each in values.values())
    return Dates(values, remarks, patterns, order, bool(guessed), has_times)


def share_read(cells: Cells, values: Mapping[str, object]) -> float:
    """Of the cells that aren't blank."""
    filled = sum(count for cell, count in cells.items() if not numerals.is_blank(cell))
    return sum(cells[each] for each in values) / max(filled, 1)


def sort_of(cell: str) -> Optional[str]:
    """ "number" or "date", whatever else the column holds."""
    if len(cell) > 60 or not re.search(r"\d", cell):
        return None
    return "date" if dates.written(cell) else "number" if numerals.is_numeric(cell) else None
