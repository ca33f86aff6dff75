"""The spray sheet: the page that goes into the cab with the stick."""
