package dev.counterfoil.compatibility;

import dev.counterfoil.testing.TestDatabase;
import java.nio.file.Path;

class SqliteTest extends SqlSuite {
    @Override
    protected String newUrl(Path folder) {
        return TestDatabase.sqlite(folder).url();
    }

    /** Not a test here: SQLite has one lock, and so no deadlocks. */
    @Override
    void aDeadlockAsksOneCallerToRestart() {}
}
