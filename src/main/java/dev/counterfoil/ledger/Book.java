package dev.counterfoil.ledger;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.commit.Caller;
import dev.counterfoil.ledger.commit.Committer;
import dev.counterfoil.ledger.commit.SharedCommits;
import dev.counterfoil.ledger.rules.ChangeRule;
import dev.counterfoil.ledger.rules.ClosePeriodRule;
import dev.counterfoil.ledger.rules.CorrectRule;
import dev.counterfoil.ledger.rules.CreateRule;
import dev.counterfoil.ledger.rules.ExplainRule;
import dev.counterfoil.ledger.rules.ImportRule;
import dev.counterfoil.ledger.rules.RecordRule;
import dev.counterfoil.ledger.rules.ReinstateRule;
import dev.counterfoil.ledger.rules.Rule;
import dev.counterfoil.ledger.rules.SheetRule;
import dev.counterfoil.ledger.rules.VoidRule;
import dev.counterfoil.ledger.state.SettingsText;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Codes;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.ResetResult;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.raven.RavenStore;
import dev.counterfoil.store.sql.SqlStore;
import dev.counterfoil.values.BookSink;
import dev.counterfoil.values.Check;
import dev.counterfoil.values.Checkpoint;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.ImportResult;
import dev.counterfoil.values.Logins;
import dev.counterfoil.values.PeriodTotals;
import dev.counterfoil.values.Range;
import dev.counterfoil.values.Register;
import dev.counterfoil.values.Review;
import dev.counterfoil.values.Role;
import dev.counterfoil.values.Verification;
import java.sql.Connection;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javax.sql.DataSource;
import net.ravendb.client.documents.IDocumentStore;
import org.jspecify.annotations.Nullable;

/**
 * All that can be done with a book of counters, for the window, the command line and the library's door. That door,
 * {@code Counterfoil}, describes the methods that it shares with this class, and what holds for all of them.
 */
public final class Book implements AutoCloseable {
    private final BookAccess access;
    private final Committer committer;
    private final SharedCommits shared;
    private final Map<String, RecentReferences> references;
    private final Caller caller;

    public Book(Store store, Options options) {
        this.access = new BookAccess(store, options);
        this.committer = new Committer(access);
        this.shared = new SharedCommits(access, committer);
        this.references = new ConcurrentHashMap<>();
        this.caller = Caller.NONE;
    }

    private Book(Book book, Caller caller) {
        this.access = book.access;
        this.committer = book.committer;
        this.shared = book.shared;
        this.references = book.references;
        this.caller = caller;
    }

    /** Opens the book at a JDBC URL or at {@code ravendb:http://host:port/database}. */
    public static Book open(String url) {
        return open(url, Options.defaults());
    }

    public static Book open(String url, Options options) {
        return new Book(
                url.startsWith("ravendb:") ? RavenStore.open(url, options) : SqlStore.open(url, options), options);
    }

    public static Book open(DataSource dataSource) {
        return open(dataSource, Options.defaults());
    }

    public static Book open(DataSource dataSource, Options options) {
        return new Book(SqlStore.open(dataSource, options), options);
    }

    /** A class of its own, so that {@code Book} loads without the RavenDB client. */
    public static final class RavenDb {
        private RavenDb() {}

        public static Book open(IDocumentStore documents, Options options) {
            return new Book(RavenStore.open(documents, options), options);
        }
    }

    /**
     * Returns a view of this book whose writes carry a request key, so that a void, a reset or any other write can be
     * sent again after a lost answer. Use it for one request. Closing either closes both.
     */
    public Book withKey(@Nullable String key) {
        return new Book(this, new Caller(key == null ? null : Texts.key(key), caller.actor()));
    }

    public Book withActor(String actor) {
        return new Book(this, new Caller(caller.key(), Texts.actor(actor)));
    }

    // Issuing

    public Allocation issue(String counter) {
        return issue(counter, Request.one()).get(0);
    }

    public List<Allocation> issue(String counter, Request request) {
        Caller by = caller.or(request);
        return new Following(this, access, counter, request)
                .run(
                        rule -> shared.issue(counter, rule, by),
                        (its, rule) -> committer.write(its, rule, new Caller(null, by.actor())));
    }

    public Allocation issue(Connection connection, String counter) {
        return issue(connection, counter, Request.one()).get(0);
    }

    public List<Allocation> issue(Connection connection, String counter, Request request) {
        Caller by = caller.or(request);
        return new Following(this, access, counter, request)
                .run(
                        rule -> committer.join(connection, counter, rule, by),
                        (its, rule) -> committer.join(connection, its, rule, new Caller(null, by.actor())));
    }

    /**
     * Issues one number for each row, by its date and with its reference, in one transaction, and returns them in the
     * rows' order. The request key of the whole is that of {@link #withKey}.
     */
    public List<Allocation> issueEach(String counter, List<Request> rows) {
        return write(counter, new SheetRule(rows));
    }

    /** Records a number that was written by hand: in a gap, in a reserved block or ahead of the counter. */
    public Entry record(String counter, String number, @Nullable LocalDate date, @Nullable String reference) {
        return write(counter, new RecordRule(new Register.Line(number, date, reference, false)));
    }

    public Entry voidNumber(String counter, String number, String reason) {
        return write(counter, new VoidRule(number, Texts.reason(reason)));
    }

    public Entry correct(
            String counter, String number, @Nullable LocalDate date, @Nullable String reference, String reason) {
        return numbers().correct(counter, number, date, reference, Map.of(), reason);
    }

    public Entry voidNumber(Connection connection, String counter, String number, String reason) {
        return committer.join(connection, counter, new VoidRule(number, Texts.reason(reason)), caller);
    }

    public Entry correct(
            Connection connection,
            String counter,
            String number,
            @Nullable LocalDate date,
            @Nullable String reference,
            String reason) {
        return committer.join(
                connection, counter, new CorrectRule(number, date, reference, Map.of(), Texts.reason(reason)), caller);
    }

    // Reading

    public List<Counter> counters() {
        return Reseeding.without(new CounterOverview(access).counters());
    }

    public Optional<Counter> findCounter(String counter) {
        return new CounterOverview(access).findCounter(counter);
    }

    public Codes codes() {
        return new NextValues(access, committer, caller);
    }

    public BookNumbers numbers() {
        return new BookNumbers(access, committer, caller);
    }

    /** Returns the standing numbers with this reference among the counter's latest 50,000 entries, newest first; at most 20. */
    public List<Allocation> numbersFor(String counter, String reference) {
        return references
                .computeIfAbsent(BookAccess.nameKey(counter), name -> new RecentReferences())
                .numbersFor(access, counter, reference);
    }

    /** Tells whether a request key has been used. This can miss a commit in flight; to be sure, send the request again. */
    public boolean knowsKey(String counter, String key) {
        return new History(access).knowsKey(counter, key);
    }

    public List<HistoryRow> history(String counter, Filter filter, long before, int limit) {
        return history(counter, filter, before, limit, Progress.NONE);
    }

    /** For a search that may have to read far back. */
    public List<HistoryRow> history(String counter, Filter filter, long before, int limit, Progress progress) {
        return new History(access).page(counter, filter, before, limit, progress);
    }

    /** Streams the history, oldest first, up to the entry that was the latest when the call began. */
    public void readHistory(String counter, Filter filter, Progress progress, Consumer<HistoryRow> rows) {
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
        return new Checkpoints(access);
    }

    /** Verifies what {@link #backup} handed over, with no database, and holds it against a checkpoint. */
    public static List<Verification> verifyCopy(Consumer<BookSink> source, Checkpoint kept) {
        return CopyAudit.verify(source, kept);
    }

    // Administering counters

    public Entry create(Settings settings) {
        return create(settings, null);
    }

    public Entry create(Settings settings, @Nullable String lastNumber) {
        return write(settings.name(), new CreateRule(new LinkChecks(access).resolve(settings), lastNumber));
    }

    /** Returns the settings that the entry of a creation or a change has set. */
    public static Settings settingsIn(Entry entry) {
        return SettingsText.read(entry);
    }

    public Entry change(String counter, Consumer<Settings.Builder> change, String reason) {
        return change(counter, new ChangeRule(change, Message.plain(Texts.reason(reason))));
    }

    /** Adds or changes own columns: a change of settings for which Counterfoil gives the reason. */
    public Entry changeColumns(String counter, Consumer<Settings.Builder> change) {
        return change(counter, new ChangeRule(change, Message.of("column.usual-reason")));
    }

    /** As {@link #changeColumns}, for the views. */
    public Entry changeViews(String counter, Consumer<Settings.Builder> change) {
        return change(counter, new ChangeRule(change, Message.of("view.usual-reason")));
    }

    public Templates templates() {
        return new Templates(access, committer, caller);
    }

    /** As above, with a reading of the texts in a column whose type changes, which throws {@link InvalidInputException}. */
    public Entry changeColumns(
            String counter, Consumer<Settings.Builder> change, BiFunction<Column, String, @Nullable String> reading) {
        return change(counter, new ChangeRule(change, Message.of("column.usual-reason"), reading));
    }

    private Entry change(String counter, ChangeRule rule) {
        new LinkChecks(access).requireChangedColumn(counter, rule, caller.key());
        return write(counter, rule);
    }

    public ResetResult reset(String counter, Reset reset, String reason) {
        return recovery().reset(counter, reset, reason, putBack -> {});
    }

    /** Returns what {@link #reset} would do, or refuses as it would. Takes no lock and writes nothing. */
    public ResetResult previewReset(String counter, Reset reset) {
        return recovery().previewReset(counter, reset);
    }

    /** Undoes a mistaken void. */
    public Entry reinstate(String counter, String number, String reason) {
        return write(counter, new ReinstateRule(number, Texts.reason(reason)));
    }

    /** Says why the numbers from {@code first} to {@code last} are missing. */
    public Entry explain(String counter, String first, String last, String reason) {
        return write(counter, new ExplainRule(first, last, Texts.reason(reason)));
    }

    /** Closes a period against every write. */
    public Entry closePeriod(String counter, String period, String reason) {
        return write(counter, new ClosePeriodRule(period, true, Texts.reason(reason)));
    }

    public Entry reopenPeriod(String counter, String period, String reason) {
        return write(counter, new ClosePeriodRule(period, false, Texts.reason(reason)));
    }

    /** Puts back what was handed in, and lets a counter go on; or accepts on the record what {@link #verify} found. */
    public Entry acknowledge(String counter, String reason) {
        return recovery().acknowledge(counter, reason, Review.Way.PUT_BACK).entries().values().stream()
                .findFirst()
                .orElseThrow(() -> CONFLICT.because("hold.nothing-to-acknowledge", counter));
    }

    /** Brings in numbers that were kept elsewhere, all or none. Conflicts, and numbers that fit no pattern, stop it. */
    public ImportResult importRegister(String counter, Register register, Progress progress) {
        return write(counter, new ImportRule(register, progress));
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

    public BookInspection inspection() {
        return new BookInspection(access);
    }

    public Reseeding reseeding() {
        return new Reseeding(access, committer, caller);
    }

    /** Refuses a {@code table.column} that is not there, or holds neither whole numbers nor texts. */
    public void requireColumn(String column) {
        new LinkChecks(access).requireColumn(column);
    }

    public List<String> tables() {
        return access.ask(store -> store.catalogue().tables());
    }

    public List<String> columns(String table) {
        return access.ask(store -> store.catalogue().columns(table));
    }

    /** Streams the values of a {@code table.column} as text, without the NULLs. */
    public void readColumn(String column, Consumer<String> values) {
        readColumn(column, null, (value, none) -> values.accept(value));
    }

    /** As above, each with the text of another column of that table, which is empty for NULL or if none is named. */
    public void readColumn(String column, @Nullable String beside, BiConsumer<String, String> values) {
        access.tell(store -> store.catalogue().readColumn(column, beside, values));
    }

    /** Returns how it was opened, which also opens the other databases of its server. */
    public Options options() {
        return access.options;
    }

    // Administering the database

    /** Returns its URL without login, and with only the parameters that choose it. Opened by a URL, it does not connect for that. */
    public String location() {
        return access.location();
    }

    /** Connects, and tells what is there and what this login may do. */
    public Database describe() {
        return new BookSetUp(access).describe();
    }

    /**
     * Sets the database up, unless it is, and upgrades the book of an earlier release. On an engine that is not tested, {@link #doctor} must pass first.
     *
     * @return whether it was set up
     */
    public boolean init() {
        return new BookSetUp(access).init(false);
    }

    /** As {@link #init}, also where a publication takes in every new table. Its subscribers stop until they have them. */
    public boolean initEvenIfPublished() {
        return new BookSetUp(access).init(true);
    }

    public BookRecovery recovery() {
        return new BookRecovery(access, committer, caller);
    }

    public BookCopies copies() {
        return new BookCopies(access);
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
    public void moveTo(Book target, Progress progress) {
        new BookMove(access, committer, target.access, target.committer).move(progress);
    }

    /** Makes this book live again after a move that did not finish. The target must be reachable, to be sure it is not live. */
    public void undoMove(Book target) {
        new BookMove(access, committer, target.access, target.committer).undo();
    }

    @Override
    public void close() {
        shared.close();
        access.keeper.close();
        access.store.close();
    }

    private <T> T write(String counter, Rule<T> rule) {
        return committer.write(counter, rule, caller);
    }
}
