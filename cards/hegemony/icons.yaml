# The labels make the rulebook's key to the symbols.
working: {icon: hammer-wrench, color: working, label: Working Class}
middle: {icon: storefront, color: middle 135%, label: Middle Class}
capitalist: {icon: finance, color: capitalist, label: Capitalist Class}
state: {icon: bank, color: state, label: The State}
food: {icon: barley, color: food, label: Food (Agriculture industry)}
luxury: {icon: diamond-stone, color: luxury, label: Luxury (Luxury industry)}
health: {icon: hospital-box, color: health, label: Health (Healthcare industry)}
education: {icon: school, color: education, label: Education (Education industry)}
influence: {icon: bullhorn, color: influence, label: Influence (Media industry)}
coin: {icon: icons/coin.svg, color: coin, label: Coins}
vp: {icon: star, label: Victory points (VP)}
worker: {icon: account, label: Worker of either class}
unskilled: {icon: account-outline, label: Unskilled Worker}
any: {icon: account-star, label: Skilled Worker of any industry}
population: {icon: account-group, label: Population}
prosperity: {icon: heart, label: Prosperity}
union: {icon: handshake, label: Trade Union}
company: {icon: domain, label: Company}
machinery: {icon: cog, color: state, label: Machinery}
top-wage: {icon: arrow-collapse-up, label: Highest wage allowed}
strike: {icon: hand-back-right, label: Strike}
demonstration: {icon: flag-variant, label: Demonstration}
bill: {icon: script-text, label: Bill}
cube: {icon: cube-outline, label: Voting cubes}
tax: {icon: percent-box-outline, label: Tax Multiplier}
legitimacy: {icon: scale-balance, label: Legitimacy}
lasting: {icon: seal, label: Legitimacy token}
loan: {icon: bank-minus, label: Loan}

# An industry's emblem is what it makes.
agriculture: {icon: barley, color: agriculture}
healthcare: {icon: hospital-box, color: healthcare}
media: {icon: bullhorn, color: media}
