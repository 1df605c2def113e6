name: loan
about: It decides whether an application for a personal loan is approved.
field: finance
data_note: The applications are generated for this demo, so none is about a real person.
subject: {one: application, many: applications, personal: true, pronouns: {sex: {female: she, male: he}}}
id_column: application
default_case: 1042
target_column: decision
target:
  name: decision
  kind: category
  easy_name: answer
  definition: whether the loan is given
  synonyms: [result, outcome, approval]
  values: {approved: approved, declined: turned down}
outcomes:
  approved:
    name: approved
    verb: be approved
    noun: being approved
    synonyms: [accepted, granted, approve, approval, given the loan, get the loan]
  declined:
    name: turned down
    verb: be turned down
    noun: being turned down
    synonyms: [declined, rejected, refused, denied, decline, rejection]
decides: true
favourable: approved
columns:
  age:
    name: age
    unit: years
    easy_name: age
    clause: is {value} old
    definition: the number of years since birth
    synonyms: [old, older, young, younger, years old]
    change: never
    sensitive: true
  sex:
    name: sex
    kind: category
    easy_name: sex
    definition: being female or male
    synonyms: [gender]
    values: {female: female, male: male}
    clauses: {female: is female, male: is male}
    value_synonyms:
      female: [woman, women, girl, lady]
      male: [man, men, boy, guy]
    change: never
    sensitive: true
  income:
    name: income
    unit: $
    easy_name: pay
    clause: earns {value} a year
    definition: the money that is earned in a year
    synonyms: [salary, earnings, wages, earn, yearly income]
    change: never
  years_employed:
    name: time in the same job
    unit: years
    easy_name: time in one job
    phrase: "{value} in the same job"
    clause: has been in the same job for {value}
    clauses: {0: has been in the same job for less than a year}
    definition: the time spent working at the same place
    synonyms: [years employed, employment, job, time at work]
    change: up
    changed_by: time
  debt:
    name: debt
    unit: $
    easy_name: money owed
    clauses: {0: has no debt}
    definition: the money that still has to be paid back
    synonyms: [debts, owe, owed, owing]
    change: down
  savings:
    name: savings
    unit: $
    easy_name: saved money
    clause: has {value} in savings
    clauses: {0: has no savings}
    definition: the money that is put away for later
    synonyms: [saved, save, money in the bank]
    change: up
  late_payments:
    name: late payments
    kind: count
    easy_name: late bills
    definition: the bills that were paid after they were due
    synonyms: [late, paid late, paying late, missed payments, arrears]
    change: never
  credit_history_years:
    name: credit history
    unit: years
    easy_name: time as a borrower
    phrase: "{value} of credit history"
    clause: has {value} of credit history
    clauses: {0: has less than a year of credit history}
    definition: the time since the first loan or credit card
    synonyms: [length of credit history, borrowing history, credit age]
    change: never
  loan_amount:
    name: loan amount
    unit: $
    easy_name: loan size
    clause: wants a loan of {value}
    definition: the money that is asked for
    synonyms: [amount, size of the loan, borrow, smaller loan, bigger loan]
    changed_by: choice
  purpose:
    name: loan purpose
    kind: category
    easy_name: reason for the loan
    clause: wants the loan for {value}
    definition: the thing that the money is for
    synonyms: [purpose, use of the loan]
    values: {car: a car, home_repairs: home repairs, education: education, business: a business, travel: travel}
    value_synonyms:
      car: [vehicle, auto]
      home_repairs: [repairs, renovation, home improvement]
      education: [school, college, studies, tuition]
      business: [company, shop]
      travel: [holiday, vacation, trip]
    change: never
  owns_home:
    name: home ownership
    kind: yes_no
    easy_name: own home
    definition: having a home that is not rented
    synonyms: [owns home, own a home, own a house]
    values: {yes: owning a home, no: not owning a home}
    clauses: {yes: owns a home, no: does not own a home}
    value_synonyms:
      yes: [homeowner, homeowners, owner]
      no: [renting, rent, renter, renters, tenant]
    yes: yes
    change: never
concepts:
  payment record:
    columns: [late_payments, credit_history_years]
    easy_name: way of paying bills
    definition: the way that bills were paid in the past
  debt burden:
    columns: [debt]
    easy_name: money to pay back
    definition: the load of money that is already owed
  means:
    columns: [income, savings]
    easy_name: money to spend
    definition: the money that comes in or is put away
  stability:
    columns: [years_employed, owns_home]
    easy_name: steady life
    definition: having the same job and home for a long time
  loan request:
    columns: [loan_amount, purpose]
    easy_name: loan
    definition: the money that is asked for, and what it is for
  personal details:
    columns: [age, sex]
    easy_name: age and sex
    definition: the facts about who a person is
