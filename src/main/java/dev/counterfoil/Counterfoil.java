package dev.counterfoil;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Codes;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.Inspection;
import dev.counterfoil.model.Numbers;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Recovery;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.ResetResult;
import dev.counterfoil.model.Settings;
import java.sql.Connection;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.sql.DataSource;
import net.ravendb.client.documents.IDocumentStore;
import org.jspecify.annotations.Nullable;

/**
 * A book of counters in one database. It is thread-safe; keep one open for the life of the application.
 *
 * <pre>{@code
 * try (Counterfoil book = Counterfoil.open(dataSource)) {
 *     Allocation a = book.issue("invoices");              // in its own transaction
 *     Allocation b = book.issue(connection, "invoices");  // in the caller's
 * }
 * }</pre>
 *
 * <p>Opening connects on first use and writes nothing. Every failure is a {@link
 * dev.counterfoil.model.CounterfoilException}, and only after {@link dev.counterfoil.model.OutcomeUnknownException} can
 * anything have been written. Names and numbers are matched without regard to case, outer spaces or Unicode form.
 */
public final class Counterfoil implements AutoCloseable {
    private final Book book;

    private Counterfoil(Book book) {
        this.book = book;
    }

    /** The way in for RavenDB; a class of its own, so that {@code Counterfoil} loads without the RavenDB client. */
    public static final class RavenDb {
        private RavenDb() {}

        /** Opens the book in the default database of an initialised document store, which stays the caller's to close. */
        public static Counterfoil open(IDocumentStore documents, Options options) {
            return new Counterfoil(Book.RavenDb.open(documents, options));
        }
    }

    /** Opens the book at a JDBC URL or at {@code ravendb:http://host:port/database}. */
    public static Counterfoil open(String url) {
        return new Counterfoil(Book.open(url));
    }

    /** Opens the book at a JDBC URL or at {@code ravendb:http://host:port/database}. */
    public static Counterfoil open(String url, Options options) {
        return new Counterfoil(Book.open(url, options));
    }

    /** Opens the book behind a data source, which stays the caller's to close. */
    public static Counterfoil open(DataSource dataSource) {
        return new Counterfoil(Book.open(dataSource));
    }

    /** Opens the book behind a data source, which stays the caller's to close. */
    public static Counterfoil open(DataSource dataSource, Options options) {
        return new Counterfoil(Book.open(dataSource, options));
    }

    /** Returns a view of this book whose writes name a person in the history, for a program that serves many. */
    public Counterfoil withActor(String actor) {
        return new Counterfoil(book.withActor(actor));
    }

    /** Returns a view of this book whose next write has a request key. Sent again with it, the write is done only once. */
    public Counterfoil withKey(String key) {
        return new Counterfoil(book.withKey(key));
    }

    /** Issues the next number, dated today. It is on disk when this returns, whatever the caller does next. */
    public Allocation issue(String counter) {
        return book.issue(counter);
    }

    /** Issues the requested numbers, all or none. Callers that wait for the same counter share one commit. */
    public List<Allocation> issue(String counter, Request request) {
        return book.issue(counter, request);
    }

    /** Issues the next number inside the caller's transaction; see {@link #issue(Connection, String, Request)}. */
    public Allocation issue(Connection connection, String counter) {
        return book.issue(connection, counter);
    }

    /**
     * Issues numbers inside the caller's transaction, with which they commit or roll back. The counter stays locked
     * until then, so take several counters in name order. Auto-commit must be off.
     *
     * @throws dev.counterfoil.model.RestartTransactionException if the database ended or spoiled the transaction
     */
    public List<Allocation> issue(Connection connection, String counter, Request request) {
        return book.issue(connection, counter, request);
    }

    /** Voids an issued or reserved number. It is never issued again. */
    public Entry voidNumber(String counter, String number, String reason) {
        return book.voidNumber(counter, number, reason);
    }

    /** Corrects a number's date, within its period, or its reference. Null leaves one as it is; a blank reference removes it. */
    public Entry correct(
            String counter, String number, @Nullable LocalDate date, @Nullable String reference, String reason) {
        return book.correct(counter, number, date, reference, reason);
    }

    /** Voids a number inside the caller's transaction, as {@link #issue(Connection, String, Request)} issues one. */
    public Entry voidNumber(Connection connection, String counter, String number, String reason) {
        return book.voidNumber(connection, counter, number, reason);
    }

    /** Corrects a number inside the caller's transaction, as {@link #issue(Connection, String, Request)} issues one. */
    public Entry correct(
            Connection connection,
            String counter,
            String number,
            @Nullable LocalDate date,
            @Nullable String reference,
            String reason) {
        return book.correct(connection, counter, number, date, reference, reason);
    }

    /** Returns every counter, archived ones included, in name order. */
    public List<Counter> counters() {
        return book.counters();
    }

    public Optional<Counter> findCounter(String counter) {
        return book.findCounter(counter);
    }

    /** Returns what is needed for a counter that counts separately for each branch or customer. */
    public Codes codes() {
        return book.codes();
    }

    /** Returns the lists of numbers as they stand now, with their own columns. */
    public Numbers numbers() {
        return book.numbers();
    }

    /**
     * Returns a page of the history, newest first.
     *
     * @param before {@code Long.MAX_VALUE} for the first page, and after that the position of the last row read
     * @param limit the most rows wanted, up to 5,000
     */
    public List<HistoryRow> history(String counter, Filter filter, long before, int limit) {
        return book.history(counter, filter, before, limit);
    }

    /** Makes a counter. If its settings have a link, it goes on from the linked value. */
    public Entry create(Settings settings) {
        return book.create(settings);
    }

    /** Makes a counter that continues a series kept elsewhere until now, whose last number (if not null) is given. */
    public Entry create(Settings settings, @Nullable String lastNumber) {
        return book.create(settings, lastNumber);
    }

    /** Changes settings, starting from those in force once the counter is locked. The change may run more than once. */
    public Entry change(String counter, Consumer<Settings.Builder> change, String reason) {
        return book.change(counter, change, reason);
    }

    /** Sets one period's next value. It lifts the hold of a counter that has no periods or codes. */
    public ResetResult reset(String counter, Reset reset, String reason) {
        return book.reset(counter, reset, reason);
    }

    /** Returns the check of the whole database. */
    public Inspection inspection() {
        return book.inspection();
    }

    /** Sets the database up, and tells whether it had to. A book of an earlier release is upgraded. */
    public boolean init() {
        return book.init();
    }

    public Recovery recovery() {
        return book.recovery();
    }

    @Override
    public void close() {
        book.close();
    }
}
