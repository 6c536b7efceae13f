package dev.counterfoil.store.sql.found;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.sql.connection.SqlSession;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** How an engine lists and reads what other programs keep in it. Nothing here writes or consumes a value. */
public interface CatalogueQueries {

    List<NativeSequence> sequences(SqlSession sql) throws SQLException;

    /**
     * Returns a query for the table, column and declared type of each primary key, in the connection's schema, that is
     * one number. A type that is NULL is looked up.
     */
    String primaryKeys();

    /** Returns the indexes of these columns, and the foreign keys to them. */
    default ColumnKeys keys(SqlSession sql, Collection<FilledColumn> columns) throws SQLException {
        return ColumnKeys.fromDriver(sql, this, columns, true);
    }

    /** Returns, by their labels, why tables cannot be read whole just now: row security hides rows, or they are locked. */
    default Map<String, Message> closedTables(SqlSession sql) throws SQLException {
        return Map.of();
    }

    /** Reads the next values of sequences anew, by their names. */
    default Map<String, BigInteger> nextValues(SqlSession sql, List<NativeSequence> wanted) throws SQLException {
        Map<String, BigInteger> values = new HashMap<>();
        sequences(sql).forEach(sequence -> values.compute(sequence.name(), (name, unset) -> sequence.next()));
        return values;
    }

    /** Runs work whose waits for locks are short, on an engine where readers wait. */
    default <T> T briefly(SqlSession sql, SqlSession.Step<T> work) throws SQLException {
        return work.run();
    }

    /** Returns the databases of the server that the login may open, without the server's own. */
    default List<String> databases(SqlSession sql) {
        return List.of();
    }

    default String firstRows(SqlSession sql, String query, int rows) {
        return query + sql.dialect().limit(rows);
    }

    /** Returns the SQL that gives a column 64 bits and keeps all else about it. */
    default Optional<String> findWidening(SqlSession sql, FilledColumn column) {
        return Optional.empty();
    }

    /** Returns the SQL that lifts a sequence's own end. */
    default Optional<String> findWidening(SqlSession sql, NativeSequence sequence) {
        return Optional.empty();
    }

    /** Returns the SQL that lets this login read a table or sequence. */
    default String grantReading(SqlSession sql, ForeignTable table) {
        return "GRANT SELECT ON " + table.quoted(sql) + " TO " + Objects.toString(sql.login(), "LOGIN") + ";";
    }

    /** Tells whether the login is known to lack privileges, where the catalogue would then leave tables out. */
    default boolean missesTables(SqlSession sql) {
        return false;
    }

    /** Returns the way to move a sequence, where one has been tested. */
    default Optional<SequenceMover> findMover() {
        return Optional.empty();
    }

    /** Returns why the engine can neither lock nor roll back the rows of a table. */
    default Optional<Message> findNoTransactions(SqlSession sql, ForeignTable table) {
        return Optional.empty();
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

    default ForeignColumn readType(ResultSet row, int index, ForeignColumn earlier) throws SQLException {
        return ForeignColumn.of(row.getMetaData(), index);
    }

    /** Returns a key column in a form that compares with a bound text. */
    default String asText(String quoted, ForeignColumn column) {
        return quoted;
    }

    default boolean holdsNumbers(ForeignColumn column) {
        return column.isNumber();
    }

    default BigInteger max(ForeignColumn column) {
        return column.max();
    }
}
