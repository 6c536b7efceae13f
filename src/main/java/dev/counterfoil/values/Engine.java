package dev.counterfoil.values;

/** The kinds of database that Counterfoil works with. Later releases may add engines. */
public enum Engine {
    H2("H2", true),
    POSTGRESQL("PostgreSQL", true),
    MARIADB("MariaDB", true),
    MYSQL("MySQL", true),
    SQLITE("SQLite", true),
    FIREBIRD("Firebird", true),
    RAVENDB("RavenDB", true),
    SQL_SERVER("SQL Server", false),
    ORACLE("Oracle", false);

    private final String title;
    private final boolean tested;

    Engine(String title, boolean tested) {
        this.title = title;
        this.tested = tested;
    }

    public String title() {
        return title;
    }

    /** Tells whether Counterfoil has been tested against a real database of this kind. */
    public boolean isTested() {
        return tested;
    }
}
