# Every number and table that the cards, the board, the aid and the rulebook share.
hand: 7
rounds: 6
extra_setup: 6      # SP that each side places freely
victory: 20         # a lead that wins at once
checks_per_card: 2
enemy_cost: 2       # Ops for an SP in a space that the enemy controls
rally_types: 3
power_steps: 5      # boxes on a country space
ussr: {start: 5, coup_at: 1, moscow: 5, coup_less: 2}

sides:
  Democrat: {icon: dem, color: blue, backdrop: ripples}
  Communist: {icon: com, color: red, backdrop: rays}
  Neutral: {icon: either, color: slate, backdrop: }

eras: {Early: I, Middle: II, Late: III}
turns:
  - {name: Jan–Feb, era: Early}
  - {name: Mar–Apr, era: Early}
  - {name: May–Jun, era: Early}
  - {name: Jul–Aug, era: Middle}
  - {name: September, era: Middle}
  - {name: October, era: Middle}
  - {name: November, era: Late}
  - {name: Advent, era: Late}
  - {name: Year's end, era: Late}

# `power` is the first Power score. It rises by 1 each time.
countries:
  East Germany: {tier: Eastern Europe, era: Middle, support: 2, domination: 5, power: 3, tint: "#c9a23a"}
  Poland: {tier: Eastern Europe, era: Early, support: 2, domination: 5, power: 2, tint: "#d4645c"}
  Czechoslovakia: {tier: Eastern Europe, era: Middle, support: 2, domination: 4, power: 2, tint: "#4f86c0"}
  Hungary: {tier: Eastern Europe, era: Early, support: 1, domination: 3, power: 1, tint: "#5a9e5c"}
  Romania: {tier: Balkans, era: Late, support: 2, domination: 4, power: 2, tint: "#e08a3c"}
  Bulgaria: {tier: Balkans, era: Middle, support: 1, domination: 3, power: 1, tint: "#3d9c98"}

types:
  Elite: Party chiefs and ministers
  Bureaucrat: Those who run the state
  Farmer: The countryside
  Worker: Mines, mills and shipyards
  Intellectual: Writers and dissidents
  Student: Quick to rise, easy to crush
  Church: Congregations and clergy
  Minority: Peoples seeking a voice

protests:
  Petition: {icon: intellectual, needs: the Intellectual space}
  March: {icon: student, needs: the Student space}
  Strike: {icon: worker, needs: a Worker space}
  Rally: {icon: rally, needs: "3 types, Domination"}

# Democrat SP gained or lost.
crackdown:
  - {roll: "≤1", petition: "+1", march: "+2", strike: "+2", rally: "+3"}
  - {roll: "2", petition: "–", march: "+1", strike: "+1", rally: "+1"}
  - {roll: "3", petition: "–", march: "–", strike: "–", rally: "–"}
  - {roll: "4", petition: "–", march: "−1", strike: "−1", rally: "−1"}
  - {roll: "5", petition: "−1", march: "−2", strike: "−2", rally: "−2"}
  - {roll: "6+", petition: "−2", march: "−3", strike: "−3", rally: "−4"}

# Democrat VP gained or lost, or Power taken.
protest:
  - {roll: "≤0", petition: "−1", march: "−2", strike: "−2", rally: "−3"}
  - {roll: "1", petition: "–", march: "−1", strike: "−1", rally: "−2"}
  - {roll: "2", petition: "–", march: "–", strike: "–", rally: "–"}
  - {roll: "3", petition: "+1", march: "+1", strike: "+1", rally: "+2"}
  - {roll: "4", petition: "+1", march: "+2", strike: "+3", rally: Power}
  - {roll: "5", petition: "+2", march: "+3", strike: Power, rally: Power}
  - {roll: "6", petition: "+2", march: Power, strike: Power, rally: Power}
  - {roll: "7+", petition: Power, march: Power, strike: Power, rally: Power}

domino:
  - {countries: "0", modifier: -1}
  - {countries: "1", modifier: 0}
  - {countries: "2", modifier: 1}
  - {countries: "3+", modifier: 2}

# The total that each side needs to enter a box, and what it gets there.
tiananmen:
  - {name: Mourning Hu Yaobang, date: 15 April, dem: 5, com: 7, reward: Gain 1 VP}
  - {name: The Editorial, date: 26 April, dem: 5, com: 7, reward: Add 1 SP to a Student space}
  - {name: May Fourth March, date: 4 May, dem: 6, com: 7, reward: Gain 1 VP}
  - {name: Hunger Strike, date: 13 May, dem: 7, com: 7, reward: Remove 2 enemy SP}
  - {name: Martial Law, date: 20 May, dem: 8, com: 7, reward: Gain 2 VP}
  - {name: Goddess of Democracy, date: 30 May, dem: 9, com: 6, reward: Add 3 SP in one country}
  - {name: June Fourth, date: 4 June, dem: 10, com: 6, reward: Gain 3 VP}
