# Every number that the cards, boards, aids and rulebook share.

roles:  # in turn order
  working: {name: Working Class, goal: Earn a wage and raise your standard of living., players: 2, coins: 30, company: Cooperative Farm}
  middle: {name: Middle Class, goal: Balance what you make against what you need., players: 3, coins: 40, company: Middle Class Company, market: 3, companies: 8}
  capitalist: {name: Capitalist Class, goal: Build Companies and turn profit into Capital., players: 2, coins: 120, company: Capitalist Company, market: 4, companies: 12}
  state: {name: The State, goal: Keep the trust of all three classes at once., players: 4, company: Public Company}
classes: [working, middle, capitalist]
industries: {agriculture: food, luxury: luxury, healthcare: health, education: education, media: influence}
goods: [food, luxury, health, education]

rounds: 5
turns: 6
hand: 8
phases: [Preparation, Action, Production, Elections, Scoring]

# Politics
sections: [A, B, C]
policies:
  fiscal: {number: 1, name: Fiscal Policy, icon: bank-transfer, start: B, imf: C}
  labor: {number: 2, name: Labor Market, icon: account-hard-hat, start: B, imf: C}
  tax: {number: 3, name: Taxation, icon: tax, start: B, imf: A}
  health: {number: 4, name: Healthcare & Benefits, icon: health, start: B, imf: B}
  education: {number: 5, name: Education, icon: education, start: B, imf: C}
  trade: {number: 6, name: Foreign Trade, icon: earth, start: B, imf: B}
  immigration: {number: 7, name: Immigration, icon: passport, start: B, imf: }
terms:  # what each section of a Policy sets
  public_companies: {policy: fiscal, label: Public Companies, A: 9, B: 6, C: 3}
  imf_loan: {policy: fiscal, label: Loans to bring the IMF, A: 2, B: 2, C: 1}
  minimum_wage: {policy: labor, label: Minimum wage, A: L3, B: L2, C: L1}
  tax_base: {policy: tax, label: Multiplier base, A: 3, B: 2, C: 1}
  welfare_weight: {policy: tax, label: Welfare counts, A: ×2, B: ×1, C: ×0}
  health_price: {policy: health, label: Public <health> price, A: 0, B: 5, C: 10}
  health_tax: {policy: health, label: Welfare, A: "+2", B: "+1", C: "+0"}
  education_price: {policy: education, label: Public <education> price, A: 0, B: 5, C: 10}
  education_tax: {policy: education, label: Welfare, A: "+2", B: "+1", C: "+0"}
  food_tariff: {policy: trade, label: <food> tariff, A: 10, B: 5, C: 0}
  luxury_tariff: {policy: trade, label: <luxury> tariff, A: 6, B: 3, C: 0}
  deals: {policy: trade, label: Deals, A: 0, B: 1, C: 2}
  immigrants: {policy: immigration, label: Cards a round, A: 0, B: 1, C: 2}
vote: {bills: 3, bag: 6, drawn: 5, pressure: 3, absent_middle: 5, proposer: 3, supporter: 1}

# Taxes. A, B and C are the sections of Taxation.
tax_multiplier: {start: 5, highest: 11}
income_tax:
  - {labor: 2A, A: 7, B: 6, C: 5}
  - {labor: 2B, A: 4, B: 4, C: 4}
  - {labor: 2C, A: 1, B: 2, C: 3}
corporate_tax:
  - {from: 5, to: 9, A: 1, B: 2, C: 2}
  - {from: 10, to: 24, A: 5, B: 5, C: 4}
  - {from: 25, to: 49, A: 12, B: 10, C: 7}
  - {from: 50, to: 99, A: 24, B: 15, C: 10}
  - {from: 100, to: 199, A: 40, B: 30, C: 20}
  - {from: 200, to: 299, A: 100, B: 70, C: 40}
  - {from: 300, to: , A: 160, B: 120, C: 60}

# Money and goods
treasury: {2: 120, 3: 140, 4: 140}
public_services:
  2: {health: 5, education: 5, influence: 3}
  3: {health: 6, education: 6, influence: 4}
  4: {health: 6, education: 6, influence: 4}
loan: {amount: 50, interest: 5, final: 55, per_vp: 5}
denominations: {1: 10, 3: 9, 5: 5}  # tokens of each value, for each of the goods
prices: {food: [9, 11, 14], luxury: [5, 8, 10], health: [5, 8, 10], education: [5, 8, 10]}  # start in the middle
import_prices: {food: 10, luxury: 6}
influence_price: 10
public_company_cost: 20
storage:
  capitalist: {food: 6, luxury: 12, health: 12, education: 12}
  middle: {food: 8, luxury: 8, health: 8, education: 8}
  state: {food: 12, luxury: 12}
  free_trade: {food: 8, luxury: 12}
costs: {storage: 20, bonus: 5, lobby: 30, extra_tax: 10}

# Tracks and scores
population: {start: 10, most: 30, workers_each: 3}
prosperity: {highest: 10, drop: {working: 1, middle: 2}}
union: {workers: 4, vp: 2, influence: 1}
benefits_vp: 2
healthcare_vp: 2
legitimacy:
  start: 2
  influence: {1: 0, 2: 1, 3: 1, 4: 2, 5: 2, 6: 3, 7: 3, 8: 4, 9: 4, 10: 5}
wealth:
  step_vp: 2
  vp: {0: 0, 10: 1, 25: 2, 50: 3, 75: 4, 100: 5, 130: 6, 160: 7, 200: 8, 240: 9, 290: 10, 350: 11, 420: 12, 500: 14}
policy_vp: {1: 1, 2: 4, 3: 8, 4: 12, 5: 18}
final:  # the section that each class wants, and how much of a thing makes 1 VP
  working: {section: A, per_vp: {coin: 10}}
  middle: {section: B, per_vp: {food: 2, luxury: 3, health: 3, education: 3, coin: 15}}
  capitalist: {section: C, per_vp: {food: 2, luxury: 3, health: 3, education: 3}}
  state: {section: , per_vp: {food: 3, luxury: 4, health: 4, education: 4, coin: 30}}
