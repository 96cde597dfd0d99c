"""The walk of format 1, in which every choice is spelled out."""

from collections import deque
from graphlib import CycleError, TopologicalSorter
from itertools import islice
from typing import Optional

from .fields import Fields
from .points import DRAW, Key
from .refusal import LIMIT, RefusalError, need


class PlainWalk(Fields):
    """A node is known by its key."""

    def walk_plain(self, prover: int, goal: str, unread: int, packed: bytes) -> int:
        """Plays one strategy against every defence, breadth first. Returns the number of members."""
        bits, walked, members = (byte >> i & 1 for byte in packed for i in range(8)), 0, 0
        queue, edges = deque([(self.key(self.root), self.root, 0)]), {}
        self.parents: dict[Key, Optional[Key]] = {self.key(self.root): None}
        while queue:
            node, position, depth = queue.popleft()
            moves, result = self.game.moves(position)
            if not moves:
                self.demand(result != DRAW or goal != "wins", "the game ends in a draw", node)
                self.demand(result != 1 - prover or (goal == "lasts" and depth >= self.plies), "it loses", node)
            elif goal == "lasts" and depth + 1 >= self.plies:
                moves = []
            elif position[4] == prover:
                self.demand(unread, "it needs more choices than it announces", node)
                width = (len(moves) - 1).bit_length()
                terms = [bit << i for i, bit in enumerate(islice(bits, width))]
                self.demand(len(terms) == width, "the bits of its choices run out", node)
                self.demand((choice := sum(terms)) < len(moves), f"choice {choice} is out of range", node)
                moves, unread = [moves[choice]], unread - 1
            else:
                members += 1
            walked += len(moves)
            need(walked <= self.limit, "the walk passes the limit of --max-positions", LIMIT)
            reached = [self.game.play(position, move) for move in moves]
            targets = list(map(self.key, reached))
            for target, successor in zip(targets, reached):
                if target not in self.parents:
                    self.parents[target] = node
                    queue.append((target, successor, depth + 1))
            if goal == "wins":
                edges[node] = targets
        need(not unread, f"{unread} of the choices that it announces are left over")
        need(len(padding := list(islice(bits, 8))) < 8, "bytes are left over after its last choice")
        need(not any(padding), "the padding after its last choice is not zero")
        if goal == "wins":
            self.check_length(edges)
        return members

    def check_length(self, edges: dict[Key, list[Key]]) -> None:
        height: dict[Key, int] = {}  # the most edges from a node to an ending
        try:
            for node in TopologicalSorter(edges).static_order():  # each node after its targets
                height[node] = max((height[target] + 1 for target in edges[node]), default=0)
        except CycleError as error:
            self.demand(False, "play goes round in a circle", *reversed(error.args[1]))
        path = [self.key(self.root)]
        while edges[path[-1]]:
            path.append(max(edges[path[-1]], key=height.__getitem__))
        reason = f"its longest play takes {len(path) - 1} plies, not the {self.plies} stated"
        self.demand(len(path) - 1 == self.plies, reason, *path)

    def demand(self, condition: object, reason: str, *nodes: Key) -> None:
        """As `need`, with the moves that lead to these nodes and through them, on the real board."""
        if not condition:
            path, position, names = deque(nodes), self.root, list(self.opening)
            while parent := self.parents[path[0]]:
                path.appendleft(parent)
            for node in islice(path, 1, None):
                name, position = next(move for move in self.game.named_moves(position) if self.key(move[1]) == node)
                names.append(name)
            raise RefusalError(f"{reason}, after {' '.join(names)}" if names else f"{reason}, at the start")
