package dev.counterfoil.values;

/** The kinds of database that Counterfoil works with. Later releases may add engines. */
public enum Engine {
    H2("H2", 2, true),
    POSTGRESQL("PostgreSQL", 15, true),
    MARIADB("MariaDB", 10, true),
    MYSQL("MySQL", 8, true),
    SQLITE("SQLite", 3, true),
    FIREBIRD("Firebird", 3, true),
    RAVENDB("RavenDB", 6, true),
    /** Version 14 is SQL Server 2017, the first with {@code last_used_value}. */
    SQL_SERVER("SQL Server", 14, false),
    ORACLE("Oracle", 19, false);

    private final String title;
    private final int oldestVersion;
    private final boolean tested;

    Engine(String title, int oldestVersion, boolean tested) {
        this.title = title;
        this.oldestVersion = oldestVersion;
        this.tested = tested;
    }

    public String title() {
        return title;
    }

    /** Returns the oldest major version that was tested, or whose manual the dialect follows. */
    public int oldestVersion() {
        return oldestVersion;
    }

    /** Tells whether Counterfoil has been tested against a real database of this kind. */
    public boolean isTested() {
        return tested;
    }
}
