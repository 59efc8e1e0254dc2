# One list holds both piles, so that `deck --fix` can mend either. Only influence `gives`.
standard:
  let:
    # How much of a card's cost the stack lacks, type by type.
    lacks_political: "[card.political - total.supply.political, 0] | max"
    lacks_social: "[card.social - total.supply.social, 0] | max"
    lacks_media: "[card.media - total.supply.media, 0] | max"
  rules:
    game_cards:
      where: not card.gives
      exactly: facts.deck
      says: Your deck has exactly {{ exactly }} game cards.
    influence_cards:
      where: card.gives
      exactly: facts.stack
      says: Your stack has exactly {{ exactly }} influence cards, of any types.
    copies:
      where: not card.gives
      per: card.name
      max: none if 'Mob' in card.keywords else 1 if 'Legend' in card.keywords else facts.copies
      says: Take at most {{ facts.copies }} game cards of one name, but only 1 of a Legend and any number of a Mob.
    supply: {where: card.gives, per: card.gives}
    payable:
      where: not card.gives
      assert: lacks_political + lacks_social + lacks_media <= total.supply.white
      severity: warning
      message: your influence can never pay for {{ card.name }}
      says: Your stack should be able to pay for each of your cards.
    white:
      where: card.gives == 'white'
      max: facts.white
      severity: warning
      message: White Influence pays for anything, so agree on more with your opponent
      says: For a fair game, take no more than {{ max }} White Influence.
