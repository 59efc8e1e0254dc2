actions:
  title: Action cards
  if: role in roles
  layout: layouts/action.yaml
  back: layouts/back.yaml
  fields:
    role: {refers_to: facts.roles, required: yes}
    icon: text
    needs_policy: {refers_to: facts.policies}
    at_section: {type: list, refers_to: facts.sections}
    legitimacy_up: {type: list, refers_to: facts.classes}
    legitimacy_down: {type: list, refers_to: facts.classes}
    text: {required: yes}
    flavor: text
  computed:
    id: role ~ ' ' ~ name
    color: role
    back_icon: role
    skyline: role
    back_text: "facts.roles[role].name"
  cards: [cards/actions-working.csv, cards/actions-middle.csv, cards/actions-capitalist.csv, cards/actions-state.csv]

companies:
  title: Company cards
  if: owner in roles or owner == 'state'
  layout: layouts/company.yaml
  back: layouts/back.yaml
  fields:
    owner: {refers_to: facts.roles, required: yes}
    industry: {refers_to: facts.industries, required: yes}
    icon: text
    cost: {type: integer, min: 1}
    workers: {type: list, choices: [skilled, any, unskilled]}
    output: {type: integer, min: 1, required: yes}
    machinery_bonus: integer
    employee: [skilled, unskilled]
    employee_bonus: integer
    wages: list
    starts: list  # the player counts at which it starts in play
    column: {type: integer, min: 1, max: 3}  # of the Public Sector
  computed:
    color: owner
    back_icon: "'company'"
    skyline: owner
    back_text: "facts.roles[owner].company"
  cards: cards/companies.csv

exports:
  title: Export cards
  layout: layouts/export.yaml
  back: layouts/back.yaml
  back_text: Export
  fields: {food: list, luxury: list, health: list, education: list, back_icon: text}
  defaults: {back_icon: ferry}
  cards: cards/exports.csv

agendas:
  title: Political Agendas
  if: players == 4
  layout: layouts/agenda.yaml
  back: layouts/back.yaml
  back_text: Political Agenda
  defaults: {color: state, back_icon: clipboard-check}
  cards: cards/agendas.csv

events:
  title: Event cards
  if: players == 4
  layout: layouts/event.yaml
  back: layouts/back.yaml
  back_text: Event
  defaults: {color: state, back_icon: alarm-light}
  cards: cards/events.csv

immigration:
  title: Immigration cards
  size: mini-us
  layout: layouts/immigration.yaml
  back: layouts/back.yaml
  back_text: Immigration
  defaults: {back_icon: passport}
  cards: cards/immigration.csv

deals:
  title: Business Deals
  size: mini-us
  layout: layouts/deal.yaml
  back: layouts/back.yaml
  back_text: Business Deal
  defaults: {color: capitalist, back_icon: briefcase}
  cards: cards/deals.csv

loans:
  title: Loans
  size: mini-us
  layout: layouts/loan.yaml
  back: layouts/back.yaml
  back_text: Loan
  templates: [text]
  cards:
    - name: Loan
      count: 10
      back_icon: loan
      text: |
        **Preparation:** pay {{ facts.loan.interest }} <coin>.
        **Free Action:** pay {{ facts.loan.amount }} <coin> to discard this.
        **Game end:** pay {{ facts.loan.final }} <coin>. Lose 1 <vp> for each {{ facts.loan.per_vp }} <coin> that you cannot pay.
