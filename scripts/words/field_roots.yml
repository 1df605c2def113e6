# A WordNet sense belongs to a field if it is a kind of one of the field's synsets, or has such a kind as its topic.
medicine: >-
  pathological_state.n.01 symptom.n.01 disorder.n.01 drug.n.01 medical_procedure.n.01 medical_care.n.01
  medical_science.n.01 body_part.n.01 liquid_body_substance.n.01 medical_instrument.n.01 health_professional.n.01
  bodily_process.n.01 anatomy.n.01 physiology.n.01 psychiatry.n.01 pathogen.n.01 sick_person.n.01 medicine.n.03
biology: >-
  biology.n.01 cell.n.02 organic_process.n.01 macromolecule.n.01 microorganism.n.01 plant_part.n.01 body_part.n.01
  taxonomic_group.n.01 gene.n.01 hormone.n.01 amino_acid.n.01 chromosome.n.01
finance: >-
  finance.n.01 finance.n.02 economics.n.01 accounting.n.02 liabilities.n.01 financial_gain.n.01 financial_loss.n.01
  security.n.04 financial_institution.n.01 credit.n.02 investment.n.02 investing.n.01 tax.n.01 banking.n.02
insurance: insurance.n.01
housing: housing.n.01 real_property.n.01 architecture.n.02
business: commerce.n.01 commercial_enterprise.n.02 enterprise.n.02
employment: wage.n.01 employment.n.02 fringe_benefit.n.01
law: law.n.01 law.n.02 crime.n.01 legal_document.n.01 due_process.n.01 lawyer.n.01 legal_right.n.01
education: education.n.01 educational_institution.n.01 academic_degree.n.01 educator.n.01
statistics: mathematics.n.01 statistic.n.01 statistical_method.n.01 mathematical_relation.n.01 mathematical_process.n.01
computing: computer_science.n.01 computer.n.01 code.n.03 computer_network.n.01 computer_memory_unit.n.01
telecoms: telecommunication.n.01 telecommunication.n.02 telecommunication_system.n.01
energy: electricity.n.01 electricity.n.02 fuel.n.01 energy_unit.n.01 power_unit.n.01 heating_system.n.01
engineering: engineering.n.02 physics.n.01 mechanical_device.n.01 electrical_device.n.01 motor.n.01
chemistry: chemistry.n.01 compound.n.02 chemical_element.n.01 chemical_process.n.01
weather: meteorology.n.02 atmospheric_phenomenon.n.01
