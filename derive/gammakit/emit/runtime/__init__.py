"""What generated code needs at run time. A module gets a copy of the parts that it uses."""
