"""The automaton of label sequences that spell a complete annotation, or no span at all."""

from collections.abc import Sequence
from typing import NamedTuple

from my_library.gapping.tagging.tags import CONTINUATION, OUTSIDE, START

# The verb and the correlates, and then the remnants, which may repeat.
_ORDERS = {
    ("cR1", "cV", "cR2"): ("R1", "R2"),
    ("cV", "cR1", "cR2"): ("R1", "R2"),
    ("cR1", "cR2", "cV"): ("R1", "R2"),
    ("cV", "cR1"): ("R1",),
    ("cR1", "cV"): ("R1",),
}
_GAP_FIRST = ("R1", "R2", "cR1", "cV", "cR2")


class _State(NamedTuple):
    roles: tuple[str, ...]  # so far, with repeats of the remnants folded
    in_span: bool
    label: str


class OrderAutomaton(NamedTuple):
    """States, each of which emits one label. A label sequence has one path at most."""

    labels: list[str]
    transitions: list[tuple[int, int]]
    initial: list[int]
    final_with_gap: list[int]
    final_without_gap: list[int]


def _next_roles(
    roles: tuple[str, ...], gap_first: bool, several_verbs: bool
) -> list[tuple[str, ...]]:
    following = []
    for head, remnants in _ORDERS.items():
        order = head + remnants
        if roles == order:
            following.append(head + remnants[:1])
            if several_verbs:
                following += [each[:1] for each in _ORDERS]
        elif roles == order[: len(roles)]:
            following.append(order[: len(roles) + 1])
    if gap_first and roles == _GAP_FIRST[:-1][: len(roles)]:
        following.append(_GAP_FIRST[: len(roles) + 1])
    return list(dict.fromkeys(following))


def _successors(
    state: _State, on_pieces: bool, gap_first: bool, several_verbs: bool
) -> Sequence[_State]:
    states = [_State(state.roles, False, OUTSIDE)]
    following = _next_roles(state.roles, gap_first, several_verbs)
    states += [_State(roles, True, f"B-{roles[-1]}") for roles in following]
    if state.in_span:
        states.append(state._replace(label=f"I-{state.roles[-1]}"))
    if on_pieces:
        states.append(state._replace(label=CONTINUATION))
    return states


def build_order_automaton(
    on_pieces: bool, gap_first: bool = False, several_verbs: bool = False
) -> OrderAutomaton:
    """`gap_first` adds the order in which the gap comes before its verb.

    With `several_verbs`, another verb with gaps of its own can follow a verb's last remnant.
    """
    options = on_pieces, gap_first, several_verbs
    start = _State((), False, START)
    states = [start] if on_pieces else list(_successors(start, *options))
    initial = list(range(len(states)))
    transitions = []
    for source, state in enumerate(states):  # grows as it goes
        for successor in _successors(state, *options):
            if successor not in states:
                states.append(successor)
            transitions.append((source, states.index(successor)))
    complete = {_GAP_FIRST, *(head + remnants for head, remnants in _ORDERS.items())}
    return OrderAutomaton(
        labels=[state.label for state in states],
        transitions=transitions,
        initial=initial,
        final_with_gap=[index for index, state in enumerate(states) if state.roles in complete],
        final_without_gap=[index for index, state in enumerate(states) if not state.roles],
    )
