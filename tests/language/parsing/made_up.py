"""Generated tables in the shapes that users bring."""

from functools import cache

import numpy as np
import pandas as pd
from sklearn.dummy import DummyClassifier, DummyRegressor

from howcome.kinds.tables.model.intake import table_model
from howcome.language.parsing import Parser

ROWS = 400


def churn(rng):
    extra = ["Yes", "No", "No internet service"]
    payments = ["Electronic check", "Mailed check", "Bank transfer (automatic)", "Credit card (automatic)"]
    return {
        "customerID": ["7590-VHVEG", *(f"{1000 + row}-QWRTZ" for row in range(1, ROWS))],
        "gender": rng.choice(["Male", "Female"], ROWS),
        **{name: rng.choice(["Yes", "No"], ROWS) for name in ("Partner", "Dependents", "PaperlessBilling", "Churn")},
        **{name: rng.choice(extra, ROWS) for name in ("OnlineSecurity", "OnlineBackup", "TechSupport", "StreamingTV")},
        "InternetService": rng.choice(["DSL", "Fiber optic", "No"], ROWS),
        "Contract": rng.choice(["Month-to-month", "One year", "Two year"], ROWS),
        "PaymentMethod": rng.choice(payments, ROWS),
        **numbers(rng, SeniorCitizen=(0, 1), tenure=(0, 72), MonthlyCharges=(18, 120), TotalCharges=(18, 8600)),
    }, {"target": "Churn", "id": "customerID"}


def staff(rng):
    return {
        "satisfaction_level": rng.random(ROWS).round(2),
        **numbers(rng, age=(18, 60), number_of_projects=(2, 7), average_monthly_hours=(96, 310), num_children=(0, 4)),
        **numbers(rng, years_at_company=(0, 20), distance_from_home_km=(1, 40), monthly_income=(1000, 20000)),
        **numbers(rng, work_accident=(0, 1), promoted_last_5_years=(0, 1), is_manager=(0, 1), left=(0, 1)),
        "works_overtime": rng.random(ROWS) < 0.3,
        "travel": rng.choice(["low", "medium", "high"], ROWS),
        "marital_status": rng.choice(["single", "married", "divorced"], ROWS),
        **one_hot(rng, [f"dept_{name}" for name in ("sales", "engineering", "marketing", "support", "hr")]),
    }, {"target": "left"}


def insurance(rng):
    flags = "smoker isstudent has_mortgage PreviouslyInsured vehicle_damage urban college_degree HighBP self_employed"
    return {
        **numbers(rng, driver_age=(18, 85), annual_premium=(200, 9000), claims=(0, 6), credit_score=(300, 850)),
        **numbers(rng, vehicle_age=(0, 25), sex_male=(0, 1), **dict.fromkeys(flags.split(), (0, 1))),
        **one_hot(rng, [f"region_{name}" for name in ("northeast", "northwest", "south", "west")]),
        **one_hot(rng, [f"marital.status_{name}" for name in ("Never-married", "Married", "Widowed")]),
        **one_hot(rng, [f"cover_{name}" for name in ("basic", "standard", "full")]),
        **one_hot(rng, [f"income_cat_{name}" for name in ("Less than 20000", "20000 - 50000", "Greater than 50000")]),
        "risk": rng.choice(["good", "bad"], ROWS),
    }, {"target": "risk"}


def cars(rng):
    return {
        **numbers(rng, mileage=(0, 200000), year=(1995, 2024), doors=(2, 5), price=(900, 60000)),
        **numbers(rng, wheel_width_mm=(155, 300), wheel_diameter_mm=(330, 560), weight_kg=(800, 2600)),
        "fuel": rng.choice(["petrol", "diesel", "electric"], ROWS),
    }, {"target": "price"}


def hospital(rng):
    flags = "diabetic lives_alone has_insurance heart_failure on_insulin follow_up_booked readmitted"
    return {
        **numbers(rng, age=(18, 95), days_in_hospital=(1, 21), num_medications=(0, 30), prior_admissions=(0, 9)),
        **numbers(rng, systolic_bp=(85, 200), weight_kg=(40, 160), **dict.fromkeys(flags.split(), (0, 1))),
        "sex": rng.choice(["F", "M"], ROWS),
        "smoking_status": rng.choice(["never", "former", "current"], ROWS),
        **one_hot(rng, [f"admission_{name}" for name in ("emergency", "elective", "transfer")]),
        **one_hot(rng, [f"ward_{name}" for name in ("cardiology", "surgery", "oncology", "geriatrics")]),
    }, {"target": "readmitted"}


def school(rng):
    flags = "free_school_meals has_tutor internet_at_home plays_sport part_time_job repeated_year passed"
    return {
        "student_id": np.arange(1000, 1000 + ROWS),
        **numbers(rng, age=(10, 19), absences=(0, 40), study_hours_per_week=(0, 25), math_grade=(20, 100)),
        **numbers(rng, reading_score=(20, 100), travel_time_minutes=(5, 90), siblings=(0, 6)),
        **numbers(rng, **dict.fromkeys(flags.split(), (0, 1))),
        "gender": rng.choice(["girl", "boy"], ROWS),
        "parent_education": rng.choice(["none", "secondary", "university"], ROWS),
        **one_hot(rng, ["area_urban", "area_rural", "area_suburban"]),
    }, {"target": "passed", "id": "student_id"}


def hotel(rng):
    flags = "is_repeated_guest deposit_paid needs_parking with_breakfast booked_online BusinessTrip canceled"
    return {
        **numbers(rng, lead_time_days=(0, 400), nights=(1, 14), adults=(1, 4), children=(0, 3), room_rate=(40, 500)),
        **numbers(rng, previous_cancellations=(0, 6), special_requests=(0, 5), **dict.fromkeys(flags.split(), (0, 1))),
        "arrival_month": rng.choice(["January", "March", "May", "July", "August", "December"], ROWS),
        **one_hot(rng, [f"RoomType_{name}" for name in ("Single", "Double", "Suite")]),
        **one_hot(rng, [f"country_{name}" for name in ("France", "Germany", "Spain", "Portugal")]),
    }, {"target": "canceled"}


def benefits(rng):
    flags = "DISABLED veteran SingleParent us_citizen receives_food_stamps prior_eviction HasBankAccount eligible"
    return {
        **numbers(rng, AGE=(18, 90), HouseholdSize=(1, 9), hoursperweek=(0, 70), monthly_rent=(0, 2500)),
        **numbers(rng, annual_income=(0, 90000), years_of_education=(4, 20), capital_gain=(0, 20000)),
        **numbers(rng, months_unemployed=(0, 48), **dict.fromkeys(flags.split(), (0, 1))),
        **one_hot(rng, [f"workclass_{name}" for name in ("Private", "Self-employed", "Government", "Never-worked")]),
        **one_hot(rng, [f"marital-status_{name}" for name in ("Married", "Divorced", "Separated", "Widowed")]),
        **one_hot(rng, ["sex_Female", "sex_Male"]),
        **one_hot(rng, [f"occupation_{name}" for name in ("Farming", "Sales", "Cleaning", "Transport", "Clerical")]),
    }, {"target": "eligible"}


def farm(rng):
    flags = "irrigated organic uses_pesticide had_frost crop_rotation"
    return {
        "field_id": [f"F{100 + row}" for row in range(ROWS)],
        **numbers(rng, rainfall_mm=(200, 1400), fertilizer_kg=(0, 300), area_hectares=(1, 90), avg_temp=(8, 30)),
        **numbers(rng, days_to_harvest=(80, 200), altitude=(0, 1800), **dict.fromkeys(flags.split(), (0, 1))),
        "soil_ph": rng.uniform(4.5, 8.5, ROWS).round(1),
        "soil_type": rng.choice(["clay", "sandy", "loam", "chalk"], ROWS),
        **one_hot(rng, [f"crop_{name}" for name in ("wheat", "barley", "maize", "potatoes")]),
        "yield_tonnes": rng.uniform(1, 14, ROWS).round(2),
    }, {"target": "yield_tonnes", "id": "field_id"}


def parole(rng):
    flags = "Employed HighSchoolDiploma DrugOffense ViolentOffense GangAffiliated Married CompletedRehab y"
    return {
        **numbers(rng, Age=(18, 75), PriorArrests=(0, 25), JuvenileFelonies=(0, 5), SentenceLengthYears=(1, 30)),
        **numbers(rng, AgeAtFirstArrest=(12, 50), DisciplinaryReports=(0, 15), **dict.fromkeys(flags.split(), (0, 1))),
        **one_hot(rng, ["Male", "Female"]),
        **one_hot(rng, ["RaceBlack", "RaceWhite", "RaceHispanic", "RaceNativeAmerican"]),
        **one_hot(rng, ["SupervisionStandard", "SupervisionHigh", "SupervisionSpecialized"]),
    }, {"target": "y"}


def mortgage(rng):
    flags = (
        "first_time_buyer selfEmployed joint_application has_bankruptcy fixed_rate missed_payment_last_year approved"
    )
    return {
        "application_no": np.arange(50001, 50001 + ROWS),
        **numbers(rng, applicant_age=(21, 70), salary=(15000, 150000), deposit=(0, 200000), dependants=(0, 5)),
        **numbers(rng, property_value=(80000, 900000), term_years=(10, 40), credit_score=(300, 850), dti_pct=(0, 60)),
        **numbers(rng, credit_cards=(0, 8), **dict.fromkeys(flags.split(), (0, 1))),
        **one_hot(rng, [f"property_type_{name}" for name in ("flat", "terraced", "detached", "bungalow")]),
        **one_hot(rng, [f"purpose_{name}" for name in ("purchase", "refinance", "buy_to_let")]),
    }, {"target": "approved", "id": "application_no"}


def gym(rng):
    flags = "has_personal_trainer auto_renew uses_pool attends_classes referred_by_friend injured cancelled"
    return {
        "member_id": np.arange(1, ROWS + 1),
        **numbers(rng, age=(16, 80), visits_per_month=(0, 30), monthly_fee=(15, 120), months_as_member=(1, 96)),
        **numbers(rng, distance_km=(0, 30), late_payments=(0, 6), **dict.fromkeys(flags.split(), (0, 1))),
        "gender": rng.choice(["female", "male"], ROWS),
        **one_hot(rng, [f"plan_{name}" for name in ("basic", "premium", "student", "family")]),
        **one_hot(rng, [f"usual_time_{name}" for name in ("morning", "lunch", "evening")]),
    }, {"target": "cancelled", "id": "member_id"}


def numbers(rng, **ranges):
    return {name: rng.integers(low, high + 1, ROWS) for name, (low, high) in ranges.items()}


def one_hot(rng, names):
    chosen = rng.integers(len(names), size=ROWS)
    return {name: (chosen == at).astype(int) for at, name in enumerate(names) if name}


TABLES = {
    table.__name__: table
    for table in (churn, staff, insurance, cars, hospital, school, hotel, benefits, farm, parole, mortgage, gym)
}


@cache
def model_for(name):
    """With its card as drafted."""
    columns, options = TABLES[name](np.random.default_rng(0))
    frame = pd.DataFrame(columns)
    estimator = DummyRegressor() if name in {"cars", "farm"} else DummyClassifier()
    estimator.fit(frame.drop(columns=list(options.values())), frame[options["target"]])
    return table_model(name, estimator, frame, **options)


@cache
def parser_for(name):
    return Parser(model_for(name).card, has_case=model_for(name).has_case)
