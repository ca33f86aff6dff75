from tests.prescription.conftest import plot  # noqa: F401
