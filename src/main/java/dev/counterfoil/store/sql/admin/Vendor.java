package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.Check;
import dev.counterfoil.model.Engine;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** Where each engine keeps its catalogue, privileges and settings. Nothing here writes or consumes a value. */
interface Vendor {
    static Vendor of(Engine engine) {
        return switch (engine) {
            case H2 -> new H2Vendor();
            case SQLITE -> new SqliteVendor();
            case POSTGRESQL -> new PostgresVendor();
            case MARIADB, MYSQL -> new MySqlVendor(engine == Engine.MARIADB);
            case FIREBIRD -> new FirebirdVendor();
            case SQL_SERVER -> new SqlServerVendor();
            case ORACLE -> new OracleVendor();
            case RAVENDB -> throw new IllegalArgumentException("RavenDB has no SQL.");
        };
    }

    List<Sequence> sequences(Sql sql) throws SQLException;

    /** Returns a query for the table and column of each primary key, in the connection's schema, that is one number. */
    String primaryKeys();

    boolean mayInsert(Sql sql, String table) throws SQLException;

    boolean mayCreateTables(Sql sql) throws SQLException;

    /** Checks the settings on which it depends that a commit is on disk. */
    List<Check> durability(Sql sql) throws SQLException;

    /** Returns the oldest major version that was tested, or whose manual the dialect follows. */
    int oldestVersion();

    default Optional<Grants> findGrants(Sql sql) {
        return Optional.empty();
    }

    default boolean isTransactional(Sql sql, Table table) throws SQLException {
        return true;
    }

    /** Returns what a SELECT ends with to see the latest value of a row that an UPDATE has locked but not changed. */
    default String lockedRead() {
        return "";
    }

    /** Returns a column as it is selected, to be read as text. */
    default String selected(String quoted) {
        return quoted;
    }

    /** Returns what to select so that {@link #readType} can tell the type that a column has now. */
    default String typeOf(String quoted) {
        return quoted;
    }

    default Column readType(ResultSet row, int index, Column earlier) throws SQLException {
        return Column.of(row.getMetaData(), index);
    }

    /** Returns a key column in a form that compares with a bound text. */
    default String asText(String quoted, Column column) {
        return quoted;
    }

    default boolean holdsNumbers(Column column) {
        return column.isNumber();
    }

    default BigInteger max(Column column) {
        return column.max();
    }

    /** Tells whether the catalogue leaves out the tables on which the login has no privilege. */
    default boolean hidesForbiddenTables() {
        return false;
    }

    default boolean listsOwnSchemaOnly() {
        return false;
    }

    static String insertNothing(String table) {
        return "INSERT INTO " + table + " SELECT * FROM " + table + " WHERE 1 = 0";
    }

    static Check setting(String name, String value, boolean safe, String otherwise) {
        return safe
                ? new Check(name, Check.Outcome.PASSED, "It is " + value + ".")
                : new Check(name, Check.Outcome.FAILED, "It is " + value + ". " + otherwise);
    }

    /** What follows from a commit that is answered before it is on disk. */
    String AT_RISK = "A crash or power cut can lose numbers that were handed out, which are then issued again. ";
}
