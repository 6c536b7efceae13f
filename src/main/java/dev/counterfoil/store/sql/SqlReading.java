package dev.counterfoil.store.sql;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.EntryColumns;
import dev.counterfoil.store.FedColumn;
import dev.counterfoil.store.LinkedValue;
import dev.counterfoil.store.PeriodRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Span;
import dev.counterfoil.store.sql.connection.SqlFailures;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.connection.SqlSession.RowReader;
import dev.counterfoil.store.sql.found.LinkedRows;
import dev.counterfoil.values.StoredEntry;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a book. Each query follows one index, so that none grows with the history. */
class SqlReading implements Reading {
    private static final String ENTRIES = "SELECT " + StoredRows.ENTRY
            + ", CASE WHEN kind IN ('issue', 'import') THEN 0 ELSE (SELECT COUNT(*) FROM counterfoil_approval a"
            + " WHERE a.counter_id = e.counter_id AND a.entry_no = e.entry_no AND a.hash = e.hash) END"
            + " FROM counterfoil_entry e WHERE ";
    private static final String IN_RANGE = "counter_id = ? AND entry_no BETWEEN ? AND ?";
    static final String COUNTERS = "SELECT " + StoredRows.COUNTER + " FROM counterfoil_counter";

    final SqlSession session;
    final LinkedRows linkedRows;

    @Nullable
    String origin;

    SqlReading(SqlSession session, LinkedRows linkedRows) {
        this.session = session;

        this.linkedRows = linkedRows;
    }

    private <T> List<T> list(String query, RowReader<T> mapper, Object... values) {
        return session.list(session.current(query), mapper, values);
    }

    @Override
    public Instant now() {
        return session.now();
    }

    @Override
    public @Nullable String login() {
        return session.login();
    }

    @Override
    public @Nullable String origin() {
        if (origin == null) {
            origin = session.dialect()
                    .origin()
                    .map(expression -> session.text("SELECT " + expression))
                    .orElse(null);
        }
        return origin;
    }

    @Override
    public Optional<Message> findSyncedFolder() {
        return session.findSyncedFolder();
    }

    @Override
    public BookRow book() {
        return book(session.current("SELECT * FROM counterfoil_book"));
    }

    /** Every column is asked for, since a later schema may have others. */
    final BookRow book(String query) {
        return session.list(query, StoredRows::book).stream()
                .findFirst()
                .orElseThrow(() -> SqlFailures.notSetUp(session.url().location()));
    }

    @Override
    public List<CounterRow> counters() {
        return list(COUNTERS, StoredRows::counter);
    }

    @Override
    public Optional<CounterRow> findCounter(String nameKey) {
        return list(COUNTERS + " WHERE name_key = ?", StoredRows::counter, nameKey).stream()
                .findFirst();
    }

    /** Hops from one counter to the next along the primary key, where DISTINCT would read every entry. */
    @Override
    public Set<Long> chains() {
        String query = "SELECT counter_id FROM counterfoil_entry WHERE counter_id > ? ORDER BY counter_id"
                + session.dialect().limit(1);
        Set<Long> ids = new HashSet<>();
        List<Long> next = List.of(Long.MIN_VALUE);
        while (!next.isEmpty()) {
            next = list(query, row -> row.getLong(1), next.get(0));
            ids.addAll(next);
        }
        return ids;
    }

    @Override
    public List<PeriodRow> periods(long counter) {
        return list(
                "SELECT period, series, next_value, state FROM counterfoil_period WHERE counter_id = ?",
                StoredRows::period,
                counter);
    }

    @Override
    public List<PeriodRow> periods(long counter, String period) {
        return list(
                "SELECT period, series, next_value, state FROM counterfoil_period WHERE counter_id = ? AND period = ?",
                StoredRows::period,
                counter,
                period);
    }

    @Override
    public long countPeriods(long counter) {
        return list("SELECT COUNT(*) FROM counterfoil_period WHERE counter_id = ?", row -> row.getLong(1), counter)
                .get(0);
    }

    @Override
    public List<Span> spans(long counter, String period, int series, long from, long below) {
        String query = "SELECT " + StoredRows.SPAN + " FROM counterfoil_span WHERE counter_id = ? AND period = ?"
                + " AND series = ? AND to_value >= ? AND to_value < ? ORDER BY to_value";
        return list(query, StoredRows::span, counter, period, series, from, below);
    }

    @Override
    public List<Span> spans(long counter) {
        String query = "SELECT " + StoredRows.SPAN
                + " FROM counterfoil_span WHERE counter_id = ? ORDER BY period, series, to_value";
        return list(query, StoredRows::span, counter);
    }

    @Override
    public List<StoredEntry> entries(long counter, long from, long to) {
        return inOrder(list(ENTRIES + IN_RANGE, StoredRows::entry, counter, from, to));
    }

    @Override
    public List<StoredEntry> entriesOutside(long counter, long head, int limit) {
        String order = " ORDER BY counter_id, entry_no" + session.dialect().limit(limit);
        return Stream.concat(
                        list(ENTRIES + "counter_id = ? AND entry_no < 1" + order, StoredRows::entry, counter).stream(),
                        list(
                                ENTRIES + "counter_id = ? AND entry_no > ?" + order,
                                StoredRows::entry,
                                counter,
                                Math.max(head, 0))
                                .stream())
                .limit(limit)
                .toList();
    }

    @Override
    public List<StoredEntry> search(long counter, Filter filter, long from, long to, int limit) {
        WhereClause conditions = new WhereClause(IN_RANGE, counter, from, to);
        conditions.addFilter(filter, session.dialect());
        String query = ENTRIES + conditions.sql() + " ORDER BY counter_id DESC, entry_no DESC"
                + session.dialect().limit(limit);
        return list(query, StoredRows::entry, conditions.values());
    }

    @Override
    public Map<LocalDate, Long> numbersByDate(long counter, long from, long to) {
        String taking =
                EntryKind.taking().stream().map(EntryKind::word).sorted().collect(Collectors.joining("', '"));
        String query =
                "SELECT doc_date, COUNT(*) FROM counterfoil_entry WHERE " + IN_RANGE + " AND doc_date IS NOT NULL"
                        + " AND (kind IN ('" + taking + "') OR (kind = 'void' AND about = 0)) GROUP BY doc_date";
        RowReader<Map.Entry<LocalDate, Long>> mapper =
                row -> Map.entry(Objects.requireNonNull(EntryColumns.readDate(row.getString(1))), row.getLong(2));
        return list(query, mapper, counter, from, to).stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Long::sum));
    }

    @Override
    public List<StoredEntry> holders(long counter, Collection<String> numberKeys) {
        return inSlots("number_slot", 200, counter, numberKeys);
    }

    @Override
    public List<StoredEntry> keyed(long counter, Collection<String> keys) {
        return inSlots("request_slot", 128, counter, keys);
    }

    private List<StoredEntry> inSlots(String column, int longest, long counter, Collection<String> keys) {
        // Firebird fails on a parameter that is longer than its column.
        Object[] slots = keys.stream()
                .filter(key -> key.codePointCount(0, key.length()) <= longest)
                .map(key -> StoredRows.slot(counter, key))
                .toArray();
        if (slots.length == 0) {
            return List.of();
        }
        return inOrder(
                list(ENTRIES + column + " IN (" + WhereClause.marks(slots.length) + ")", StoredRows::entry, slots));
    }

    @Override
    public List<Entry> amendments(long counter, long from, long to) {
        String query = ENTRIES + "counter_id = ? AND about > 0 AND about BETWEEN ? AND ?";
        return inOrder(list(query, StoredRows::entry, counter, from, to)).stream()
                .map(StoredEntry::entry)
                .toList();
    }

    /** Sorts here, because an ORDER BY tempts the planner to walk the primary key instead of the index that fits. */
    private static List<StoredEntry> inOrder(List<StoredEntry> entries) {
        entries.sort(Comparator.comparingLong(stored -> stored.entry().position()));
        return entries;
    }

    @Override
    public LinkedValue linked(Link link) {
        return linkedRows.read(session, link);
    }

    @Override
    public Optional<Long> findHighest(FedColumn column) {
        return linkedRows.findHighest(session, column);
    }
}
