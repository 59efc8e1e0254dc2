"""The layout nodes that draw spaces."""

from generator.compose.node_kind import NodeKind

SPACE_NODES: dict[str, NodeKind] = {}
