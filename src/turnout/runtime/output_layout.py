"""The column order of a network's logits: routes, out of scope, z-scored rating, handoff, intents."""


class OutputLayout:
    """Each attribute but the counts indexes a row of logits. The order is part of the model format."""

    def __init__(self, route_count: int, intent_count: int = 0) -> None:
        self.route_count = route_count
        self.routes = slice(0, route_count)
        self.out_of_scope = route_count
        self.rating = route_count + 1
        self.handoff = route_count + 2
        # Without intents there is one unused column, so that the intent loss is always defined.
        self.column_count = route_count + 3 + max(intent_count, 1)
        self.intents = slice(route_count + 3, self.column_count)
