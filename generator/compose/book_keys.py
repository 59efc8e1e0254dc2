"""The layout nodes for tables and rulebook text."""

from generator.compose.node_kind import NodeKind

BOOK_NODES: dict[str, NodeKind] = {}
