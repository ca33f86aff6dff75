"""Reading a flight: tags, lenses and pixels."""
