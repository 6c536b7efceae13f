package dev.counterfoil;

import dev.counterfoil.ledger.Ledger;
import dev.counterfoil.ledger.LedgerCodes;
import dev.counterfoil.ledger.LedgerNumbers;
import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.commit.Envelope;
import dev.counterfoil.ledger.query.Accounts;
import dev.counterfoil.ledger.query.CounterOverview;
import dev.counterfoil.ledger.query.History;
import dev.counterfoil.ledger.rules.counter.AcknowledgeRule;
import dev.counterfoil.ledger.rules.counter.ChangeRule;
import dev.counterfoil.ledger.rules.counter.ClosePeriodRule;
import dev.counterfoil.ledger.rules.numbers.CorrectRule;
import dev.counterfoil.ledger.rules.numbers.ExplainRule;
import dev.counterfoil.ledger.rules.numbers.IssueRule;
import dev.counterfoil.ledger.rules.numbers.RecordRule;
import dev.counterfoil.ledger.rules.numbers.ReinstateRule;
import dev.counterfoil.ledger.rules.numbers.SheetRule;
import dev.counterfoil.ledger.rules.numbers.VoidRule;
import dev.counterfoil.ledger.rules.register.ImportRule;
import dev.counterfoil.ledger.transfer.BookCopy;
import dev.counterfoil.ledger.transfer.BookLogins;
import dev.counterfoil.ledger.transfer.BookSetUp;
import dev.counterfoil.ledger.verify.BookCheckpoints;
import dev.counterfoil.ledger.verify.BookVerifier;
import dev.counterfoil.ledger.verify.CopyAudit;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.BookFormat;
import dev.counterfoil.model.BookSink;
import dev.counterfoil.model.Check;
import dev.counterfoil.model.Checkpoint;
import dev.counterfoil.model.Checkpoints;
import dev.counterfoil.model.Codes;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Database;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.FoundCounter;
import dev.counterfoil.model.HistoryFilter;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.ImportResult;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Logins;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.PeriodTotals;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Range;
import dev.counterfoil.model.Recovery;
import dev.counterfoil.model.Register;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.ResetResult;
import dev.counterfoil.model.Role;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.model.Verification;
import dev.counterfoil.model.inspection.Inspection;
import dev.counterfoil.model.numbers.Numbers;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.raven.RavenStore;
import dev.counterfoil.store.sql.SqlStore;
import java.sql.Connection;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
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
    private final Ledger ledger;
    private final BookAccess access;
    private final Envelope envelope;

    private Counterfoil(Ledger ledger, Envelope envelope) {
        this.ledger = ledger;
        this.access = ledger.access();
        this.envelope = envelope;
    }

    private Counterfoil(Store store, Options options) {
        this(new Ledger(store, options), Envelope.NONE);
    }

    /** Opens the book at a JDBC URL or at {@code ravendb:http://host:port/database}. */
    public static Counterfoil open(String url) {
        return open(url, Options.defaults());
    }

    /** Opens the book at a JDBC URL or at {@code ravendb:http://host:port/database}. */
    public static Counterfoil open(String url, Options options) {
        return new Counterfoil(
                url.startsWith("ravendb:") ? RavenStore.open(url, options) : SqlStore.open(url, options), options);
    }

    /** Opens the book behind a data source, which stays the caller's to close. */
    public static Counterfoil open(DataSource dataSource) {
        return open(dataSource, Options.defaults());
    }

    /** Opens the book behind a data source, which stays the caller's to close. */
    public static Counterfoil open(DataSource dataSource, Options options) {
        return new Counterfoil(SqlStore.open(dataSource, options), options);
    }

    /** The way in for RavenDB; a class of its own, so that {@code Counterfoil} loads without the RavenDB client. */
    public static final class RavenDb {
        private RavenDb() {}

        /** Opens the book in the default database of an initialised document store, which stays the caller's to close. */
        public static Counterfoil open(IDocumentStore documents, Options options) {
            return new Counterfoil(RavenStore.open(documents, options), options);
        }
    }

    /**
     * Returns a view of this book whose writes carry a request key, so that a void, a reset or any other write can be
     * sent again after a lost answer. Use it for one request. Closing either closes both.
     */
    public Counterfoil withKey(@Nullable String key) {
        return new Counterfoil(ledger, new Envelope(key == null ? null : Texts.key(key), envelope.actor()));
    }

    /** Returns a view of this book whose writes name a person in the history, for a program that serves many. */
    public Counterfoil withActor(String actor) {
        return new Counterfoil(ledger, new Envelope(envelope.key(), Texts.actor(actor)));
    }

    // Issuing

    /** Issues the next number, dated today. It is on disk when this returns, whatever the caller does next. */
    public Allocation issue(String counter) {
        return issue(counter, Request.one()).get(0);
    }

    /** Issues the requested numbers, all or none. Callers that wait for the same counter share one commit. */
    public List<Allocation> issue(String counter, Request request) {
        return ledger.issue(counter, request, envelope);
    }

    /** Issues the next number inside the caller's transaction; see {@link #issue(Connection, String, Request)}. */
    public Allocation issue(Connection connection, String counter) {
        return issue(connection, counter, Request.one()).get(0);
    }

    /**
     * Issues numbers inside the caller's transaction, with which they commit or roll back. The counter stays locked
     * until then, so take several counters in name order. Auto-commit must be off.
     *
     * @throws dev.counterfoil.model.RestartTransactionException if the database ended or spoiled the transaction
     */
    public List<Allocation> issue(Connection connection, String counter, Request request) {
        return ledger.join(connection, counter, new IssueRule(request), envelope.or(request));
    }

    /**
     * Issues one number for each row, by its date and with its reference, in one transaction, and returns them in the
     * rows' order. The request key of the whole is that of {@link #withKey}.
     */
    public List<Allocation> issueEach(String counter, List<Request> rows) {
        return ledger.write(counter, new SheetRule(rows), envelope);
    }

    /** Sets a block of numbers aside for a paper book or a branch. They stay open until recorded or voided. */
    public List<String> reserve(String counter, int count, String holder, @Nullable LocalDate date) {
        return codes().reserve(counter, null, count, holder, date);
    }

    /** Records a number that was written by hand: in a gap, in a reserved block or ahead of the counter. */
    public Entry record(String counter, String number, @Nullable LocalDate date, @Nullable String reference) {
        return ledger.write(counter, new RecordRule(new Register.Line(number, date, reference, false)), envelope);
    }

    /** Voids an issued or reserved number. It is never issued again. */
    public Entry voidNumber(String counter, String number, String reason) {
        return ledger.write(counter, new VoidRule(number, Texts.reason(reason)), envelope);
    }

    /** Corrects a number's date, within its period, or its reference. Null leaves one as it is; a blank reference removes it. */
    public Entry correct(
            String counter, String number, @Nullable LocalDate date, @Nullable String reference, String reason) {
        return ledger.write(counter, new CorrectRule(number, date, reference, Texts.reason(reason)), envelope);
    }

    /** Voids a number inside the caller's transaction, as {@link #issue(Connection, String, Request)} issues one. */
    public Entry voidNumber(Connection connection, String counter, String number, String reason) {
        return ledger.join(connection, counter, new VoidRule(number, Texts.reason(reason)), envelope);
    }

    /** Corrects a number inside the caller's transaction, as {@link #issue(Connection, String, Request)} issues one. */
    public Entry correct(
            Connection connection,
            String counter,
            String number,
            @Nullable LocalDate date,
            @Nullable String reference,
            String reason) {
        return ledger.join(
                connection, counter, new CorrectRule(number, date, reference, Texts.reason(reason)), envelope);
    }

    // Reading

    /** Returns every counter, archived ones included, in name order. */
    public List<Counter> counters() {
        return new CounterOverview(access).counters();
    }

    public Optional<Counter> findCounter(String counter) {
        return new CounterOverview(access).findCounter(counter);
    }

    /** Returns the number that an issue with this date (null for today) would give now, or refuses as it would. */
    public String peek(String counter, @Nullable LocalDate date) {
        return codes().peek(counter, null, date);
    }

    /** Returns the next value of the period with this date (null for today), also on hold: what a reset should expect. */
    public long nextValue(String counter, @Nullable LocalDate date) {
        return codes().nextValue(counter, null, date);
    }

    /** Returns what is needed for a counter that counts separately for each branch or customer. */
    public Codes codes() {
        return new LedgerCodes(ledger, envelope);
    }

    /** Returns the lists of numbers as they stand now, with their own columns. */
    public Numbers numbers() {
        return new LedgerNumbers(ledger, envelope);
    }

    /** Looks up a number that is issued or void. */
    public Optional<Allocation> findNumber(String counter, String number) {
        return new History(access).findNumber(counter, number);
    }

    /** Returns the standing numbers with this reference among the counter's latest 50,000 entries, newest first; at most 20. */
    public List<Allocation> numbersFor(String counter, String reference) {
        return new History(access).numbersFor(counter, reference);
    }

    /** Tells whether a request key has been used. This can miss a commit in flight; to be sure, send the request again. */
    public boolean knowsKey(String counter, String key) {
        return new History(access).knowsKey(counter, key);
    }

    /**
     * Returns a page of the history, newest first.
     *
     * @param before {@code Long.MAX_VALUE} for the first page, and after that the position of the last row read
     * @param limit the most rows wanted, up to 5,000
     */
    public List<HistoryRow> history(String counter, HistoryFilter filter, long before, int limit) {
        return history(counter, filter, before, limit, Progress.NONE);
    }

    /** As above, for a search that may have to read far back. */
    public List<HistoryRow> history(String counter, HistoryFilter filter, long before, int limit, Progress progress) {
        return new History(access).page(counter, filter, before, limit, progress);
    }

    /** Streams the history, oldest first, up to the entry that was the latest when the call began. */
    public void readHistory(String counter, HistoryFilter filter, Progress progress, Consumer<HistoryRow> rows) {
        new History(access).read(counter, filter, progress, rows);
    }

    /** Returns the account of each period, in date order. */
    public List<PeriodTotals> totals(String counter) {
        return new Accounts(access).totals(counter);
    }

    /** Returns every value of one line of {@link #totals} as ranges, in order. */
    public List<Range> ranges(String counter, String period, int series) {
        return new Accounts(access).ranges(counter, period, series);
    }

    /** Returns how many numbers bear each document date. It reads the whole history. */
    public SortedMap<LocalDate, Long> activity(String counter, Progress progress) {
        return new History(access).activity(counter, progress);
    }

    /** Reads every counter's whole history and compares it with the counter. Others can go on issuing meanwhile. */
    public List<Verification> verify(Progress progress) {
        return new BookVerifier(access).verifyAll(progress);
    }

    /** Reads one counter's whole history and compares it with the counter. */
    public Verification verify(String counter, Progress progress) {
        return new BookVerifier(access).verify(counter, progress);
    }

    /** Returns the way to note where each history ends, and to hold the book against such a note later. */
    public Checkpoints checkpoints() {
        return new BookCheckpoints(access);
    }

    /** Verifies what {@link #backup} handed over, with no database, and holds it against a checkpoint. */
    public static List<Verification> verifyCopy(Consumer<BookSink> source, Checkpoint kept) {
        return CopyAudit.verify(source, kept);
    }

    // Administering counters

    /** Makes a counter. If its settings have a link, it goes on from the linked value. */
    public Entry create(Settings settings) {
        return create(settings, null);
    }

    /** Makes a counter that continues a series kept elsewhere until now, whose last number (if not null) is given. */
    public Entry create(Settings settings, @Nullable String lastNumber) {
        return ledger.create(settings, lastNumber, envelope);
    }

    /** Changes settings, starting from those in force once the counter is locked. The change may run more than once. */
    public Entry change(String counter, Consumer<Settings.Builder> change, String reason) {
        return ledger.change(counter, new ChangeRule(change, Message.plain(Texts.reason(reason))), envelope);
    }

    /** Sets one period's next value, and lifts any hold. */
    public ResetResult reset(String counter, Reset reset, String reason) {
        return ledger.write(counter, ledger.reset(reset, Texts.reason(reason)), envelope);
    }

    /** Returns what {@link #reset} would do, or refuses as it would. Takes no lock and writes nothing. */
    public ResetResult previewReset(String counter, Reset reset) {
        return access.preview(counter, ledger.reset(reset, "-"));
    }

    /** Undoes a mistaken void. */
    public Entry reinstate(String counter, String number, String reason) {
        return ledger.write(counter, new ReinstateRule(number, Texts.reason(reason)), envelope);
    }

    /** Says why the numbers from {@code first} to {@code last} are missing. */
    public Entry explain(String counter, String first, String last, String reason) {
        return ledger.write(counter, new ExplainRule(first, last, Texts.reason(reason)), envelope);
    }

    /** Closes a period against every write. */
    public Entry closePeriod(String counter, String period, String reason) {
        return ledger.write(counter, new ClosePeriodRule(period, true, Texts.reason(reason)), envelope);
    }

    public Entry reopenPeriod(String counter, String period, String reason) {
        return ledger.write(counter, new ClosePeriodRule(period, false, Texts.reason(reason)), envelope);
    }

    /** Confirms a restored counter's last number, or accepts on the record what {@link #verify} found, and goes on. */
    public Entry acknowledge(String counter, String reason) {
        return ledger.write(counter, new AcknowledgeRule(Texts.reason(reason)), envelope);
    }

    /** Brings in numbers that were kept elsewhere, all or none. Conflicts, and numbers that fit no pattern, stop it. */
    public ImportResult importRegister(String counter, Register register, Progress progress) {
        return ledger.write(counter, new ImportRule(register, progress), envelope);
    }

    /** Returns what {@link #importRegister} would do, and what would stop it. Takes no lock and writes nothing. */
    public ImportResult previewImport(String counter, Register register) {
        return access.preview(counter, new ImportRule(register, Progress.NONE));
    }

    // What other programs keep in the database; none of this needs init

    /** Returns the counter tables, sequences, identity columns and documents of other programs. */
    public List<FoundCounter> foundCounters() {
        return access.ask(store -> store.catalogue().counters());
    }

    /** Returns the rows of any table as counters. The key column is empty for a table of one row, and may be any one column of a longer unique key. */
    public List<FoundCounter> foundCounters(String table, String keyColumn, String valueColumn, Link.Holds holds) {
        return access.ask(store -> store.catalogue().map(table, keyColumn, valueColumn, holds));
    }

    /** Returns the check of the whole database, and the reseeding of native sequences. */
    public Inspection inspection() {
        return ledger.inspection(envelope);
    }

    public List<String> tables() {
        return access.ask(store -> store.catalogue().tables());
    }

    public List<String> columns(String table) {
        return access.ask(store -> store.catalogue().columns(table));
    }

    /** Streams the values of a {@code table.column} as text, without the NULLs. */
    public void readColumn(String column, Consumer<String> values) {
        access.tell(store -> store.catalogue().readColumn(column, values));
    }

    // Administering the database

    /** Connects, and tells what is there and what this login may do. */
    public Database describe() {
        return new BookSetUp(access).describe();
    }

    /**
     * Sets the database up, unless it is. On an engine that is not tested, {@link #doctor} must pass first.
     *
     * @return whether there was anything to do
     */
    public boolean init() {
        return new BookSetUp(access).init(false);
    }

    /** As {@link #init}, also where a publication takes in every new table. Its subscribers stop until they have them. */
    public boolean initEvenIfPublished() {
        return new BookSetUp(access).init(true);
    }

    public Recovery recovery() {
        return ledger.recovery(envelope);
    }

    public BookFormat format() {
        return ledger.format();
    }

    /** Checks version, privileges, clock and durability, and runs a race and a rollback on scratch tables. */
    public List<Check> doctor() {
        return access.ask(Store::diagnose);
    }

    /** Returns the logins that have a role. */
    public SortedMap<String, Role> users() {
        return access.ask(store -> store.users().list());
    }

    /** Gives an existing database login a role, in place of any it had. */
    public void addUser(String login, Role role) {
        access.tell(store -> store.users().grant(login, role));
    }

    /** Takes a login's role away, and ends its connections where this login may. The login itself stays. */
    public void removeUser(String login) {
        access.tell(store -> store.users().revoke(login));
    }

    public Logins logins() {
        return new BookLogins(access);
    }

    /**
     * Streams the whole book as of one moment, while others issue.
     *
     * @return how each chain verified on the way; a copy with one that did not pass cannot be restored
     */
    public List<Verification> backup(BookSink sink, Progress progress) {
        return new BookCopy(access).backup(sink, progress);
    }

    /**
     * Fills this database, which must have no counters, from a source that feeds the sink it is given. If the source
     * throws or a chain does not verify, nothing usable is left. The counters stay on hold until {@link #acknowledge}.
     */
    public List<Verification> restore(Consumer<BookSink> source) {
        return new BookCopy(access).restore(source, false);
    }

    /** Retires this book, then copies it to an empty database, verifies it and makes it live there. Call again to resume. */
    public void moveTo(Counterfoil target, Progress progress) {
        ledger.moving(target.ledger).move(progress);
    }

    /** Makes this book live again after a move that did not finish. The target must be reachable, to be sure it is not live. */
    public void undoMove(Counterfoil target) {
        ledger.moving(target.ledger).undo();
    }

    @Override
    public void close() {
        ledger.close();
    }
}
