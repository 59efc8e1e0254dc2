# The published contents
dictator_deck: {in: dictator, exactly: 27}
opposition_deck: {in: opposition, exactly: 27}
influence_deck: {in: influence, exactly: 21}

# The numbers fit together
winning_takes_a_bare_majority: {assert: facts.to_win == facts.citizens // 2 + 1}
no_cost_above_the_cap: {where: card.cost > facts.cap, max: 0}
tiers_rise_from_two: {assert: "facts.tiers == range(2, 2 + facts.tiers | length) | list"}
no_empty_tier: {in: influence, for: {tier: facts.tiers}, where: card.cost == tier, min: 1}
every_card_has_a_pile: {in: influence, assert: card.cost in facts.tiers}

# Variety and balance
dictator_variety: {in: dictator, distinct: card.name, min: 12}
opposition_variety: {in: opposition, distinct: card.name, min: 12}
influence_variety: {in: influence, distinct: card.name, min: 7}
dictator_cost: {in: dictator, mean: card.cost}
opposition_cost: {in: opposition, mean: card.cost}
decks_cost_alike:
  assert: (total.dictator_cost - total.opposition_cost) | abs <= facts.tolerance
costs_follow_strength:
  in: [dictator, opposition]
  assert: (card.cost - 0.75 * card.strength) | abs <= 0.75
