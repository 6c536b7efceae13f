package dev.counterfoil.store.sql;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Link;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.LinkedValue;
import dev.counterfoil.store.PeriodRow;
import dev.counterfoil.store.Span;
import dev.counterfoil.store.Writing;
import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.LastStatements;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.connection.SqlSession.RowReader;
import dev.counterfoil.store.sql.found.LinkedRows;
import dev.counterfoil.values.StoredEntry;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One transaction on a book. */
final class SqlWriting extends SqlReading implements Writing {
    private static final String TURN = "turn = turn + 1";
    private static final int ENTRY_VALUES = 21;
    private static final String UPDATE_STATE =
            "UPDATE counterfoil_counter SET head = ?, hash = ?, period = ?, next_value = ?, state = ?, seal = ? WHERE id = ?";
    private static final String INSERT_ENTRY = "INSERT INTO counterfoil_entry (counter_id, " + StoredRows.ENTRY
            + ", search_text, number_slot, request_slot) VALUES (" + WhereClause.marks(ENTRY_VALUES) + ")";

    private @Nullable Instant lockedAt;
    private boolean settingsAreCurrent;

    SqlWriting(SqlSession session, LinkedRows linkedRows) {
        super(session, linkedRows);
    }

    @Override
    public Instant now() {
        return lockedAt == null ? super.now() : lockedAt;
    }

    @Override
    public Optional<CounterRow> lock(String nameKey) {
        Optional<String> tellsOrigin = session.dialect().origin();
        RowReader<CounterRow> reader = row -> {
            CounterRow counter = StoredRows.counter(row);
            lockedAt = session.dialect().instant(row.getLong(11));
            origin = tellsOrigin.isPresent() ? row.getString(12) : null;
            return counter;
        };
        String columns = StoredRows.COUNTER + ", " + session.dialect().clock()
                + tellsOrigin.map(expression -> ", " + expression).orElse("");
        return lockThenRead("counterfoil_counter", "name_key = ?", nameKey, columns, reader);
    }

    @Override
    public BookRow lockBook() {
        // Reading past a snapshot would lock every counter, so first see whether the snapshot will do.
        String turn = "SELECT turn FROM counterfoil_book";
        List<Long> seen = session.current(turn).equals(turn) ? List.of() : session.list(turn, row -> row.getLong(1));
        RowReader<BookRow> reader = row -> {
            settingsAreCurrent = seen.contains(row.getLong("turn") - 1);
            return StoredRows.book(row);
        };
        return lockThenRead("counterfoil_book", "id = ?", 1, StoredRows.BOOK, reader)
                .orElseGet(this::book);
    }

    /** UPDATE first: the row lock makes the read safe at any isolation level. */
    private <T> Optional<T> lockThenRead(
            String table, String condition, Object key, String columns, RowReader<T> reader) {
        Dialect dialect = session.dialect();
        dialect.queueFor(session, table, condition, key);
        Optional<String> both = dialect.returning(table, TURN, condition, columns);
        if (both.isPresent()) {
            return session.lockAndRead(both.get(), reader, key);
        }
        if (session.lock("UPDATE " + table + " SET " + TURN + " WHERE " + condition, key) == 0) {
            return Optional.empty();
        }
        return session.lockAndRead(
                session.current("SELECT " + columns + " FROM " + table + " WHERE " + condition), reader, key);
    }

    @Override
    public List<CounterRow> counters() {
        return settingsAreCurrent ? session.list(COUNTERS, StoredRows::counter) : super.counters();
    }

    @Override
    public void save(BookRow book) {
        session.update(
                "UPDATE counterfoil_book SET schema_version = ?, book_id = ?, status = ?, moved_to = ? WHERE id = 1",
                book.version(),
                book.id(),
                book.status().name(),
                book.movedTo());
    }

    @Override
    public void insert(CounterRow counter) {
        session.lock(
                "INSERT INTO counterfoil_counter (" + StoredRows.COUNTER + ", turn) VALUES (" + WhereClause.marks(10)
                        + ", 0)",
                counter.id(),
                counter.name(),
                counter.nameKey(),
                counter.settings(),
                counter.head(),
                counter.hash(),
                counter.period(),
                counter.nextValue(),
                counter.state(),
                counter.seal());
    }

    @Override
    public void save(CounterRow counter, boolean withSettings) {
        if (withSettings) {
            session.update(
                    "UPDATE counterfoil_counter SET name = ?, name_key = ?, settings = ? WHERE id = ?",
                    counter.name(),
                    counter.nameKey(),
                    counter.settings(),
                    counter.id());
        }
        session.batch(UPDATE_STATE, List.of(counter), (statement, row) -> bindState(statement, 0, row));
    }

    @Override
    public void appendAndSave(List<StoredEntry> entries, CounterRow counter, boolean withSettings) {
        if (withSettings || !session.sendsTogether()) {
            Writing.super.appendAndSave(entries, counter, withSettings);
        } else if (entries.size() == 1 && !entries.get(0).approved()) {
            session.endWith(new LastStatements(List.of(INSERT_ENTRY, UPDATE_STATE), statement -> {
                StoredRows.bind(statement, counter.id(), entries.get(0));
                bindState(statement, ENTRY_VALUES, counter);
            }));
        } else {
            append(counter.id(), entries);
            session.endWith(new LastStatements(List.of(UPDATE_STATE), statement -> bindState(statement, 0, counter)));
        }
    }

    private static void bindState(PreparedStatement statement, int after, CounterRow row) throws SQLException {
        SqlSession.bindAfter(
                statement,
                after,
                row.head(),
                row.hash(),
                row.period(),
                row.nextValue(),
                row.state(),
                row.seal(),
                row.id());
    }

    @Override
    public void append(long counter, List<StoredEntry> entries) {
        session.batch(INSERT_ENTRY, entries, (statement, stored) -> StoredRows.bind(statement, counter, stored));
        session.batch(
                "INSERT INTO counterfoil_approval (counter_id, entry_no, hash) VALUES (?, ?, ?)",
                entries.stream()
                        .filter(StoredEntry::approved)
                        .map(StoredEntry::entry)
                        .toList(),
                (statement, entry) -> SqlSession.bind(statement, counter, entry.position(), entry.hash()));
    }

    @Override
    public void withdraw(long counter, List<Entry> entries, long withdrawnBy) {
        session.batch(
                "UPDATE counterfoil_entry SET withdrawn_by = ?, number_slot = ? WHERE counter_id = ? AND entry_no = ?",
                entries,
                (statement, entry) -> SqlSession.bind(
                        statement, withdrawnBy, StoredRows.emptySlot(counter, entry), counter, entry.position()));
    }

    @Override
    public void replacePeriods(long counter, List<PeriodRow> removed, List<PeriodRow> added) {
        session.batch(
                "DELETE FROM counterfoil_period WHERE counter_id = ? AND period = ? AND series = ?",
                removed,
                (statement, row) -> SqlSession.bind(statement, counter, row.period(), row.series()));
        session.batch(
                "INSERT INTO counterfoil_period (counter_id, period, series, next_value, state) VALUES (?, ?, ?, ?, ?)",
                added,
                (statement, row) ->
                        SqlSession.bind(statement, counter, row.period(), row.series(), row.nextValue(), row.state()));
    }

    @Override
    public void replaceSpans(long counter, List<Span> removed, List<Span> added) {
        session.batch(
                "DELETE FROM counterfoil_span WHERE counter_id = ? AND period = ? AND series = ? AND to_value = ?",
                removed,
                (statement, span) -> SqlSession.bind(statement, counter, span.period(), span.series(), span.last()));
        session.batch(
                "INSERT INTO counterfoil_span (counter_id, " + StoredRows.SPAN + ") VALUES (?, ?, ?, ?, ?, ?, ?)",
                added,
                (statement, span) -> SqlSession.bind(
                        statement,
                        counter,
                        span.period(),
                        span.series(),
                        span.first(),
                        span.last(),
                        span.kind().name(),
                        span.entry()));
    }

    @Override
    public LinkedValue lockLinked(Link link) {
        return linkedRows.lock(session, link);
    }

    @Override
    public void saveLinked(Link link, long value) {
        linkedRows.save(session, link, value);
    }
}
