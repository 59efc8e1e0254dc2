# The cards
enough_events: {in: strategy, distinct: card.name, min: 60}
no_event_twice: {in: strategy, unique: card.text}
one_struggle_each: {for: {country: facts.countries | list}, in: struggles, where: card.name == country, exactly: 1}
places: {in: strategy, assert: card.places | length < 4}
mean_ops: {in: strategy, per: card.side, mean: card.ops}
sides_are_even: {assert: (total.mean_ops.Democrat - total.mean_ops.Communist) | abs <= 0.25}
hands_can_be_dealt:
  in: strategy
  where: card.era == 'Early' and card.after == 'discard'
  min: 2 * facts.hand
