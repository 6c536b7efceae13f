package dev.counterfoil.store.sql;

import static dev.counterfoil.model.UnavailableException.Reason.DAMAGED;
import static dev.counterfoil.model.UnavailableException.Reason.NEWER_SCHEMA;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.EntryColumns;
import dev.counterfoil.store.PeriodRow;
import dev.counterfoil.store.Span;
import dev.counterfoil.store.sql.connection.JdbcUrl;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Range;
import dev.counterfoil.values.StoredEntry;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Objects;

/** How the store's values lie in rows. */
final class StoredRows {
    static final String BOOK = "schema_version, book_id, status, moved_to, turn";
    static final String COUNTER = "id, name, name_key, settings, head, hash, period, next_value, state, seal";
    static final String SPAN = "period, series, from_value, to_value, kind, entry_no";
    static final String ENTRY =
            "entry_no, kind, period, series, number_value, number_text, doc_date, reference, reason,"
                    + " actor, login, recorded_at, request_key, about, detail, hash, withdrawn_by";

    private StoredRows() {}

    /** Reads the book's row, or refuses one that a later release wrote. */
    static BookRow book(ResultSet row) throws SQLException {
        int version = row.getInt("schema_version");
        if (version > Database.NEWEST_FORMAT) {
            throw NEWER_SCHEMA.because("database.newer-schema", version, Database.NEWEST_FORMAT);
        }
        return new BookRow(
                row.getString("book_id"),
                word(BookRow.Status.class, row.getString("status"), row),
                row.getString("moved_to"),
                version);
    }

    static CounterRow counter(ResultSet row) throws SQLException {
        return new CounterRow(
                row.getLong(1),
                text(row, 2),
                text(row, 3),
                text(row, 4),
                row.getLong(5),
                text(row, 6),
                row.getString(7),
                row.getLong(8),
                text(row, 9),
                text(row, 10));
    }

    static PeriodRow period(ResultSet row) throws SQLException {
        return new PeriodRow(row.getString(1), row.getInt(2), row.getLong(3), text(row, 4));
    }

    static Span span(ResultSet row) throws SQLException {
        Range.Kind kind = word(Range.Kind.class, row.getString(5), row);
        return new Span(row.getString(1), row.getInt(2), row.getLong(3), row.getLong(4), kind, row.getLong(6));
    }

    /** Reads {@link #ENTRY} followed by the number of approvals. */
    static StoredEntry entry(ResultSet row) throws SQLException {
        long number = row.getLong(5);
        Long value = row.wasNull() ? null : number;
        Entry entry = new Entry(
                row.getLong(1),
                EntryKind.of(text(row, 2)),
                row.getString(3),
                row.getInt(4),
                value,
                row.getString(6),
                EntryColumns.readDate(row.getString(7)),
                row.getString(8),
                row.getString(9),
                text(row, 10),
                row.getString(11),
                EntryColumns.readTime(row.getString(12)),
                row.getString(13),
                row.getLong(14),
                row.getString(15),
                text(row, 16));
        return new StoredEntry(entry, row.getLong(17), row.getInt(18) > 0);
    }

    /** Binds the counter, {@link #ENTRY}, the search text and the two slots. */
    static void bind(PreparedStatement statement, long counter, StoredEntry stored) throws SQLException {
        Entry entry = stored.entry();
        String numberKey = EntryColumns.numberKey(stored);
        SqlSession.bind(
                statement,
                counter,
                entry.position(),
                entry.kind().word(),
                entry.periodKey(),
                entry.series(),
                entry.value() == null ? SqlSession.Null.NUMBER : entry.value(),
                entry.number(),
                entry.date() == null ? null : entry.date().toString(),
                entry.reference(),
                entry.reason(),
                entry.actor(),
                entry.login(),
                EntryColumns.time(entry.at()),
                entry.key(),
                entry.about(),
                entry.detail(),
                entry.hash(),
                stored.withdrawnBy(),
                EntryColumns.searchText(entry),
                numberKey == null ? emptySlot(counter, entry) : slot(counter, numberKey),
                entry.key() == null ? emptySlot(counter, entry) : slot(counter, entry.key()));
    }

    /**
     * Returns the value of a unique column for a number key or request key. With the counter inside it, a look-up has
     * only one index to choose; and the last character makes trailing spaces count on every engine.
     */
    static String slot(long counter, String key) {
        return Long.toString(counter, Character.MAX_RADIX) + '=' + key + ';';
    }

    /** Stands in for NULL, of which some engines allow only one in a unique column. */
    static String emptySlot(long counter, Entry entry) {
        return Long.toString(counter, Character.MAX_RADIX) + '#' + entry.position();
    }

    private static String text(ResultSet row, int column) throws SQLException {
        return Objects.requireNonNullElse(row.getString(column), "");
    }

    private static <E extends Enum<E>> E word(Class<E> type, String stored, ResultSet row) throws SQLException {
        try {
            return Enum.valueOf(type, stored);
        } catch (IllegalArgumentException e) {
            throw DAMAGED.because(
                    "database.edited",
                    JdbcUrl.parse(
                                    row.getStatement()
                                            .getConnection()
                                            .getMetaData()
                                            .getURL(),
                                    SqlEngines.ALL)
                            .location(),
                    stored);
        }
    }
}
