"""Tells the rows that sum others up: by their arithmetic, their formulas and what they lack.

A label is only one sign among these, since a customer may be called Total.
"""

import itertools
import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Optional

import numpy as np

from my_library.sql.engines.sheets import outlines
from my_library.sql.values import names, numerals

TOTAL_WORDS = [
    "totals?",
    "totale?s?",
    "totaux",
    "totaal",
    "totalt",
    "totais",
    "sub-?totals?",
    "sous-total",
    "subtotaal",
    "sum",
    "summe",
    "somme",
    "suma",
    "soma",
    "somma",
    "summa",
    "gesamt\\w*",
    "\\w*summe",
    "\\w*ergebnis",
    "insgesamt",
    "overall",
    "razem",
    "ogółem",
    "celkem",
    "összesen",
    "yhteensä",
    "toplam",
    "jumlah",
    "итого",
    "итог",
    "всего",
    "сумма",
    "разом",
    "σύνολο",
    "σ",
    "∑",
]
_TOTAL = re.compile(
    rf"(?i)(?<!\w)({'|'.join(TOTAL_WORDS)})(?!\w)|[合总總小][计計]|합계|소계|المجموع"
)
_STATISTIC = re.compile(
    r"(?i)(average|avg|mean|median|count|min(imum)?|max(imum)?|st\w*\.? ?dev\w*|durchschnitt"
    r"|mittelwert|moyenne|promedio|среднее|平均)\b[\w .]{0,15}:?"
)
_ADJUSTMENT = re.compile(r"(?i)\b(vat|tax|gst|mwst|tva|iva|ндс|discount|shipping|net|balance)\b")
# With a capital, some of these are names.
_PART = re.compile(r"\W*((?i:of which|thereof|o/w|в том числе)|davon|darunter|dont|waarvan)\b")
_CARRIED = re.compile(r"(?i)(\w+ )?((brought|carried) (forward|over|down)|[bc]/fw?d?|übertrag)\W*$")
_FILLER = re.compile(r"(?i)\W*|all( \w+)?|\(all\)")
_RUNS_TRIED, _ROWS_OF_A_FOOT, _FEW_ROWS = 60, 6, 300
TOTAL, STATISTIC = "a total", "a summary"


class Sign(NamedTuple):
    """What a row's words say, apart from its amounts."""

    label: str  # the cell that calls it a total or an average
    is_total: bool
    own: dict[int, str]  # its other names, codes and dates, by their column
    lacks: bool  # whether it lacks one that records have


class Match(NamedTuple):
    rows: np.ndarray  # those of which it has the sum
    columns: int  # in how many it has, without those that are only multiples of another
    share: float  # of its amounts
    digits: int  # how many significant ones the sum has, or 0 if it is too small to tell anything


class Summaries:
    def __init__(
        self,
        numbers: np.ndarray,  # (rows,)
        amounts: np.ndarray,  # (rows, columns of amounts), with NaN for none
        texts: Mapping[int, Mapping[int, str]],  # the other cells of some rows, by row and column
        usual: Collection[int],  # those of these columns that records fill
        breaks: Collection[int],  # the rows that follow a blank one or a heading
    ) -> None:
        self._numbers, self._amounts, self._texts, self._usual = numbers, amounts, texts, usual
        self._indices = np.searchsorted(numbers, sorted(texts)).tolist()
        self._breaks = set(np.searchsorted(numbers, sorted(breaks)).tolist())
        self._signs = {index: self._sign(texts[numbers[index]]) for index in self._indices}
        self._labelled = sum(each.is_total for each in self._signs.values())
        self._bare = sum(not (each.label or each.own) for each in self._signs.values())
        self._found: dict[int, str] = {}  # by index
        self._grand: Optional[int] = None  # the first that sums all the rows above it
        self.heads: list[int] = []  # totals that stand over their groups, and name them
        self.doubtful: list[int] = []  # rows that are kept, though they may be totals

    def _sign(self, cells: Mapping[int, str]) -> Sign:
        own = {p: c for p, c in cells.items() if not (numerals.is_blank(c) or _FILLER.fullmatch(c))}
        totals = [p for p, cell in own.items() if len(cell) < 60 and _TOTAL.search(cell)]
        places = totals or [p for p, cell in own.items() if _STATISTIC.fullmatch(cell)]
        lacks = any(place not in own for place in self._usual)
        label = [own.pop(place) for place in places]
        return Sign(label[0] if label else "", bool(totals), own, lacks)

    def _is_plain_label(self, label: str) -> bool:
        """Unlike that of Total Energies."""
        rest = _TOTAL.split(label)[-1].strip()
        return not rest[:1].isupper() or names.is_measure(rest) or rest.isupper()

    def _matches(self, index: int, runs: Sequence[np.ndarray], sums: np.ndarray) -> Optional[Match]:
        """`sums` has a row for each run."""
        own, sign = self._amounts[index], self._signs[index]
        size = np.abs(np.nan_to_num(own))
        # The amounts above a total may have been rounded for show.
        cents = np.where(own == np.round(own), 0.5, 0.005) if sign.is_total else 0 * size
        slack = np.minimum(np.sqrt([[len(run)] for run in runs]) * cents * 1.5, size / 200)
        equal = np.abs(sums - own) <= slack + size * 1e-9
        equal &= (size > 0) | sign.is_total
        best = int(equal.sum(1).argmax())
        if not equal[best].any():
            return None
        rows, own = runs[best], own[equal[best]]
        parts = np.nan_to_num(self._amounts[rows[:50]][:, equal[best]])
        shapes = {
            tuple(np.round(part / (total or 1), 3))
            for part, total in zip(parts.T, own, strict=True)
        }
        counted = np.count_nonzero(np.nan_to_num(self._amounts[rows][:, equal[best]]), 0).max()
        large = [each for each in np.abs(own) if each >= 30 or each != round(each)]
        digits = max((len(f"{each:.10g}".replace(".", "").strip("0")) for each in large), default=0)
        share = equal[best].sum() / max(np.count_nonzero(size), 1)
        # A row that has no amount is no sign that the sum is meant.
        is_filled = np.isfinite(self._amounts[rows][:, equal[best]]).any(1)
        rows = rows if sign.is_total else rows[is_filled]
        return Match(rows if counted > 1 or sign.is_total else rows[:1], len(shapes), share, digits)

    def _own(self, sign: Sign, rows: np.ndarray) -> int:
        """A subtotal may repeat the name of its group."""
        if not (sign.lacks or (sign.is_total and self._labelled > 1)):
            return len(sign.own)
        known = [self._texts[n] for n in self._numbers[rows[:50]].tolist() if n in self._texts]
        return sum(
            not known or any(each.get(place) != cell for each in known)
            for place, cell in sign.own.items()
        )

    def _is_total(self, index: int, match: Match, is_edge: bool, is_first: bool) -> bool:
        sign, size = self._signs[index], len(match.rows)
        own = self._own(sign, match.rows) + (1 if sign.label and not sign.is_total else 0)
        is_strong = match.digits > 0 and (size > 2 or (size == 2 and match.columns > 1))
        is_sure = size > 5 and match.digits > 2
        if sign.is_total and own == 0:
            return is_strong or sign.lacks or self._labelled > 1 or self._is_plain_label(sign.label)
        if sign.is_total:
            return is_strong and (is_edge or sign.lacks or self._labelled > 1)
        if own == 0 and self._usual and sign.lacks:
            if sign.own:  # or a record of that group, which lacks something
                return is_strong or (size > 1 and match.digits > 0 and len(self._found) > 0)
            return size > 1 and (is_edge or is_strong or self._bare > 1)
        if match.share <= 0.5:
            return False
        if own > 1 or not (is_edge or sign.lacks):
            return is_sure and is_edge
        # In a list that starts with its largest, round numbers often add up so.
        if is_first and is_strong and not (sign.lacks or match.digits > 2 or size > 4):
            self.doubtful.append(int(self._numbers[index]))
            return False
        return is_strong

    def _find_by_sums(self, is_reversed: bool) -> None:
        """Of the rows above each, or those under it, back to an earlier summary or a break."""
        kept = np.setdiff1d(np.arange(len(self._numbers)), list(self._found), assume_unique=True)
        kept = kept[::-1] if is_reversed else kept
        running = np.nancumsum(self._amounts[kept], 0)
        running = np.concatenate([0 * running[:1], running])
        places = {int(kept[p]): int(p) for p in np.flatnonzero(np.isin(kept, self._indices))}
        after = np.searchsorted(np.sort(kept), [*self._found, *self._breaks]).tolist()
        edges = sorted(len(kept) - each if is_reversed else each for each in after)
        starts, taken, removed = [0], list[int](), {0: 0 * running[0]}
        last = max((p for i, p in places.items() if not self._signs[i].label), default=0)
        # A total that counts a named row in shows that this is a record.
        totals = [p for i, p in places.items() if self._signs[i].is_total][:1]
        are_sums = (
            np.isclose(running[p], self._amounts[kept[p]]) & (running[p] != 0) for p in totals
        )
        counted_in = totals[0] if any(each.any() for each in are_sums) else 0
        for index, place in places.items():
            if place < counted_in and self._signs[index].own:
                continue
            total = removed[starts[-1]]
            while edges and edges[0] <= place:
                if (edge := edges.pop(0)) > starts[-1]:
                    starts.append(edge)
                    removed[edge] = total
            tried = [
                s
                for s in {0, *starts[-_RUNS_TRIED:]}
                if place - s > sum(t >= s for t in taken[-_RUNS_TRIED:])
            ]
            if not tried:
                continue
            tried.sort(reverse=True)
            sums = np.array([running[place] - running[s] - (total - removed[s]) for s in tried])
            if not np.isclose(sums, self._amounts[index], rtol=0.005).any():
                continue
            runs = [np.delete(kept[s:place], [t - s for t in taken if t >= s]) for s in tried]
            match = self._matches(index, runs, sums)
            is_edge = place >= last
            if match and self._is_total(index, match, is_edge, is_reversed):
                self._found[index] = TOTAL
                if not is_reversed and not taken and len(match.rows) == place:
                    self._grand = index
                taken.append(place)
                starts.append(place + 1)
                removed[place + 1] = total + np.nan_to_num(self._amounts[index])

    def _find_by_shared_word(self) -> None:
        """Rows that alone have some word, and each sum up those since the last of them."""
        holders = defaultdict(list)
        for index in self._indices:
            for word in set(
                re.findall(r"[^\W\d]{2,}", " ".join(self._signs[index].own.values()).lower())
            ):
                holders[word].append(index)
        amounts = np.nan_to_num(self._amounts)
        for indices in holders.values():
            if not 1 < len(indices) <= len(amounts) * 0.6 or indices[-1] < len(amounts) - 2:
                continue
            parts = [amounts[a + 1 : b] for a, b in zip([-1, *indices], indices, strict=False)]
            whole = np.concatenate(parts)
            sums = np.array([(part if len(part) else whole).sum(0) for part in parts])
            are_sums = np.isclose(sums, amounts[indices]).all(0) & (np.abs(sums).max(0) >= 30)
            if are_sums.any() and len(whole) > len(indices) - 1 and max(map(len, parts)) > 1:
                self._found |= dict.fromkeys(indices, TOTAL)

    def _find_outline(self) -> None:
        """As in a pivot table: all rows fall into groups, each with its sum over it or under it."""
        for column, depth, way in itertools.product(self._amounts.T, (3, 2, 1), (1, -1)):
            indices = list(range(len(column)))
            # Each level of the outline sums to the grand total.
            has_grand = np.isclose((depth + 2) * column[-1], np.nansum(column))
            indices = indices[: -1 if has_grand else None][::way]
            if (levels := outlines.levels(column[indices].tolist(), depth)) is None:
                continue
            records = (i for i, level in zip(indices, levels, strict=True) if not level)
            if any(self._signs[index].is_total for index in records):
                continue
            self._found |= {i: TOTAL for i, level in zip(indices, levels, strict=True) if level}
            self._found |= {len(column) - 1: TOTAL} if has_grand else {}
            tops = [i for i, level in zip(indices, levels, strict=True) if level == depth]
            self.heads = self._numbers[tops].tolist() if way == 1 else []
            return

    def _find_by_words(self, pattern: re.Pattern[str], what: str) -> None:
        for index, sign in self._signs.items():
            if len(sign.own) == 1 and any(map(pattern.match, sign.own.values())):
                self._found.setdefault(index, what)

    def _find_among_the_rest(self) -> None:
        """Such as "World" in a list of countries, wherever it stands."""
        kept = np.setdiff1d(np.arange(len(self._numbers)), list(self._found), assume_unique=True)
        sums = np.nansum(self._amounts[kept], 0)
        halves = np.isclose(2 * self._amounts[kept], sums, rtol=1e-9, atol=0).any(1)
        for index in kept[halves].tolist() if halves.sum() == 1 else ():
            if index in self._signs:
                rest = (sums - np.nan_to_num(self._amounts[index]))[None]
                match = self._matches(index, [kept[kept != index]], rest)
                is_sure = match and len(match.rows) > 5 and match.digits > 2 and match.share > 0.5
                if is_sure or (
                    match
                    and self._signs[index].is_total
                    and self._is_total(index, match, False, False)
                ):
                    self._found[index] = TOTAL

    def _find_by_labels(self) -> None:
        """Those whose arithmetic is another, or is out of date, or is missing."""
        size = len(self._numbers)
        records = np.setdiff1d(
            np.arange(size), [*self._found, *(i for i, s in self._signs.items() if s.label)]
        )
        amounts = self._amounts[records]
        sums = np.nansum(amounts, 0)
        means = sums / np.maximum(np.isfinite(amounts).sum(0), 1)
        for index, sign in self._signs.items():
            if index in self._found:
                continue
            own, is_last = self._amounts[index], len(records) > 0 and index > records[-1]
            is_under = (
                self._grand is not None
                and 0 < index - self._grand <= _ROWS_OF_A_FOOT >= size - self._grand - 1
            )
            if sign.is_total and not sign.own:
                is_plain = self._is_plain_label(sign.label)
                is_near = len(records) > 2 and (np.abs(own - sums) < np.abs(sums) / 5).any()
                is_empty = is_last and np.isnan(own).all()
                if (
                    is_under
                    or (sign.lacks and (is_plain or is_last))
                    or (is_plain and (is_near or is_empty))
                ):
                    self._found[index] = TOTAL
                elif is_plain and (is_last or index == 0):
                    self.doubtful.append(int(self._numbers[index]))
            elif sign.label and not sign.own:
                is_mean = len(records) > 1 and np.isclose(own, means, rtol=0.005).any()
                is_name = sign.label.lower() in ("max", "min")
                is_beside = is_last and any(each > records[-1] for each in self._found)
                if is_beside or (not is_name and (is_mean or sign.lacks)):
                    self._found[index] = STATISTIC
            elif is_under and len(sign.own) < 2:
                is_adjustment = any(map(_ADJUSTMENT.search, sign.own.values()))
                if is_adjustment or (
                    sign.lacks and all(i in self._found for i in range(self._grand or 0, index))
                ):
                    self._found[index] = "under the total"

    def find(self, by_formula: Collection[int]) -> dict[int, str]:
        """What each such row is, by its number."""
        indices = np.flatnonzero(np.isin(self._numbers, list(by_formula))).tolist()
        self._found = dict.fromkeys(indices, TOTAL)
        self._grand = indices[0] if indices else None
        if self._amounts.size:
            if len(self._numbers) <= _FEW_ROWS and not self._found:
                self._find_by_shared_word()
            if 4 < len(self._numbers) <= len(self._signs) and not self._found:
                self._find_outline()
            self._find_by_words(_PART, "a part of another")
            self._find_by_sums(is_reversed=False)
            before = len(self._found)
            self._find_by_sums(is_reversed=True)
            if len(self._found) > before:
                self._find_by_sums(is_reversed=False)
            self._find_among_the_rest()
        self._find_by_labels()
        self._find_by_words(_CARRIED, "carried over")
        found = {int(self._numbers[index]): what for index, what in self._found.items()}
        self.doubtful = sorted(set(self.doubtful) - found.keys())
        return found
