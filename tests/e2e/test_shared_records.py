"""The records' own tests, again on PostgreSQL, and those that only it can run."""

from postgres import Postgres
from programs import BIN, ProgramTest


class SharedRecords(ProgramTest):
    def test_the_suite_passes_on_postgresql(self) -> None:
        database = Postgres(self)
        code, out, err = self.finish(
            BIN / "server_tests",  "--gtest_brief=1",
            "--gtest_filter=Records.*:Rows.*:Pruning.*:*Abuse.*:Shared.*", env={"TEST_DATABASE_URL": database.url})

        self.assertEqual(code, 0, out + err)
        self.assertGreater(int(database.rows("SELECT count(*) FROM pg_tables WHERE tablename = 'bests'")[0]), 50)
