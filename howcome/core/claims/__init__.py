"""Everything that an answer says, as typed statements that can be checked against the model."""
