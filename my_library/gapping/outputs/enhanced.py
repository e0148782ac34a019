"""A sentence's enhanced dependencies, as Universal Dependencies defines them for gapping."""

from collections.abc import Mapping
from typing import Optional

from my_library.gapping.annotation import Span
from my_library.gapping.corpora.treebanks import Tree
from my_library.gapping.restoration.gaps import Gap

_OF_CLAUSES = ("conj", "advcl", "parataxis", "ccomp", "acl", "root")


class Graph:
    """Nodes go by their names, such as `7` and `7.1`. An unparsed sentence has no edges."""

    def __init__(self, tree: Tree, given: Mapping[str, str]) -> None:
        self._tokens = {str(token["id"]): token for token in tree.tokens.values()}
        self._starts = {str(token["id"]): start for start, token in tree.tokens.items()}
        self._basic = {n: (str(t["head"]), t["deprel"]) for n, t in self._tokens.items()}
        self._is_parsed = all(h == "0" or h in self._tokens for h, _ in self._basic.values())
        self._edges: dict[str, set[tuple[str, str]]] = {}
        for name, cell in given.items():
            edges = {
                (e.partition(":")[0], e.partition(":")[2]) for e in cell.split("|") if ":" in e
            }
            self._edges[name] = edges or ({self._basic[name]} if self._is_parsed else set())

    def written(self, name: str) -> str:
        # The validator allows no orphan in the graphs of a file that has empty nodes.
        edges = {(h, "dep" if r == "orphan" else r) for h, r in self._edges.get(name, ())}
        ordered = sorted(edges, key=lambda e: ([n.zfill(9) for n in e[0].split(".")], e[1]))
        return "|".join(f"{head}:{relation}" for head, relation in ordered) or "_"

    def _ancestors(self, name: str) -> list[str]:
        found: list[str] = []
        while name in self._basic and len(found) <= len(self._basic):
            found.append(name := self._basic[name][0])
        return found

    def _inside(self, span: Optional[Span]) -> list[str]:
        return [name for name, at in self._starts.items() if span and span.start <= at < span.end]

    def _highest(self, names: list[str]) -> Optional[str]:
        words = [name for name in names if self._basic[name][1] != "punct"] or names
        return min(words, key=lambda name: len(self._ancestors(name)), default=None)

    def fill(self, gap: Gap, copies: Mapping[str, Optional[str]]) -> None:
        """Given each empty node, with any word that it copies."""
        copy_of = {source: name for name, source in copies.items() if source}
        verb, clause = self._highest(list(copy_of)), self._inside(gap.clause)
        promoted = self._highest(clause)
        if not (self._is_parsed and verb and promoted):
            return
        node = copy_of[verb]
        for name, copied in copies.items():
            head, relation = self._basic[copied] if copied else (verb, "advmod")
            self._edges[name] = {(copy_of.get(head, node), relation)}
        pairs = [
            (self._highest(self._inside(old)), top, self._inside(new))
            for old, new in zip(gap.correlates, gap.remnants, strict=True)
            if (top := self._highest(self._inside(new)))
        ]
        predicate = next((new for old, new, _ in pairs if old == self._basic[verb][0]), None)
        if predicate:  # the verb is a copula, so the clause has its head already
            for source, name in copy_of.items():
                if self._basic[source][0] not in copy_of:
                    self._edges[name] = {(predicate, self._basic[source][1])}
            return
        self._edges[node] = self._place_of_clause(promoted, verb, clause)
        phrase = next((names for _, _, names in pairs if promoted in names), [promoted])
        for name, (head, relation) in self._basic.items():
            is_the_clauses = name not in phrase or relation in ("orphan", "punct")
            if head == promoted and is_the_clauses:
                self._edges[name] = {(node if h == head else h, r) for h, r in self._edges[name]}
        self._edges[promoted] = {(node, "dep")}
        for old, new, _ in pairs:
            head, relation = self._basic[old] if old else (verb, "dep")
            self._edges[new] = {
                (copy_of.get(head, node), "dep" if relation == "root" else relation)
            }

    def _place_of_clause(self, promoted: str, verb: str, clause: list[str]) -> set[tuple[str, str]]:
        """It is where its promoted remnant was, unless the tree took that for no clause."""
        head, relation = self._basic[promoted]
        is_of_noun = head in self._tokens and self._tokens[head]["upos"] in (
            "NOUN",
            "PROPN",
            "PRON",
        )
        is_clause = relation.partition(":")[0] in _OF_CLAUSES and not is_of_noun
        if is_clause or set(clause).intersection(self._ancestors(verb)):
            return self._edges[promoted]
        return {(verb, "conj")}
