package dev.counterfoil.ledger;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.ImportResult;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Register;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.ResetResult;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.Store;
import java.sql.Connection;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Pairs each request with its rule and with the answer to give when its key comes again. */
public final class Ledger implements AutoCloseable {
    private final Transactions transactions;
    private final SharedCommits commits;

    public Ledger(Store store, Options options) {
        this.transactions = new Transactions(store, options);
        this.commits = new SharedCommits(transactions);
    }

    public List<Allocation> issue(String name, Request request) {
        return commits.issue(name, request);
    }

    public List<Allocation> issue(Connection connection, String name, Request request) {
        return transactions.join(
                connection,
                name,
                request.key(),
                firstUse(name, request, transactions.options, false),
                draft -> new Issuing(draft).issue(request),
                (draft, earlier) -> new Issuing(draft).replay(earlier, request));
    }

    /** In a caller's transaction the book is only read, since its lock would be held until the caller commits. */
    static Transactions.Opening firstUse(String name, Request request, Options options, boolean own) {
        return !request.createIfMissing()
                ? Transactions.EXISTING
                : (store, transaction) -> {
                    Draft draft =
                            Draft.fresh(store, transaction, Settings.named(name).build(), options);
                    new Configuring(draft)
                            .createOnFirstUse(own && transaction != null ? transaction.lockBook() : store.book());
                    return Optional.of(draft);
                };
    }

    public List<Allocation> issueEach(String name, List<Request> rows, @Nullable String key) {
        if (rows.isEmpty()
                || rows.size() > Request.MAX_COUNT
                || rows.stream().anyMatch(row -> row.count() != 1 || row.key() != null)) {
            throw new InvalidInputException("A sheet has from 1 to " + Request.MAX_COUNT
                    + " rows, each for one number and with no key of its own.");
        }
        return transactions.write(
                name,
                key,
                firstUse(name, rows.get(0), transactions.options, true),
                draft -> new Issuing(draft).issueEach(rows),
                (draft, earlier) -> new Issuing(draft).replayEach(earlier, rows));
    }

    public List<String> reserve(String name, Request request, @Nullable String key) {
        if (request.reference() == null) {
            throw new InvalidInputException("A holder is required: say who has the block.");
        }
        return transactions.write(
                name,
                key,
                Transactions.EXISTING,
                draft -> new Issuing(draft).reserved(new Issuing(draft).reserve(request)),
                (draft, earlier) -> {
                    Issuing.requireSameDocument(
                            earlier,
                            same(earlier, EntryKind.RESERVE, null, Issuing.count(earlier) == request.count()),
                            request);
                    return new Issuing(draft).reserved(earlier);
                });
    }

    public Entry record(String name, Register.Line line, @Nullable String key) {
        Request document = Request.one().withDate(line.date()).withReference(line.reference());
        return sameDocument(
                document,
                onNumber(name, key, EntryKind.RECORD, line.number(), null, draft -> new Recording(draft).record(line)));
    }

    public Entry voidNumber(String name, String number, String reason, @Nullable String key) {
        return onNumber(
                name, key, EntryKind.VOID, number, reason, draft -> new Amending(draft).voidNumber(number, reason));
    }

    public Entry correct(
            String name,
            String number,
            @Nullable LocalDate date,
            @Nullable String reference,
            String reason,
            @Nullable String key) {
        Request document = Request.one().withDate(date).withReference(reference);
        if (date == null && reference == null) {
            throw new InvalidInputException("A correction needs a new date or a new reference.");
        }
        return sameDocument(
                document,
                onNumber(
                        name,
                        key,
                        EntryKind.CORRECT,
                        number,
                        reason,
                        draft -> new Amending(draft).correct(number, date, reference, reason)));
    }

    public Entry reinstate(String name, String number, String reason, @Nullable String key) {
        return onNumber(
                name, key, EntryKind.REINSTATE, number, reason, draft -> new Amending(draft).reinstate(number, reason));
    }

    public Entry explain(String name, String first, String last, String reason, @Nullable String key) {
        return onNumber(
                name,
                key,
                EntryKind.EXPLAIN,
                first,
                reason,
                draft -> new Recording(draft).explain(first, last, reason));
    }

    public Entry setClosed(String name, String period, boolean closed, String reason, @Nullable String key) {
        return transactions.write(
                name,
                key,
                Transactions.EXISTING,
                draft -> new Recording(draft).setClosed(period, closed, reason),
                (draft, earlier) -> same(
                        earlier,
                        closed ? EntryKind.CLOSE : EntryKind.REOPEN,
                        reason,
                        Texts.fold(period).equals(Texts.fold(Objects.toString(earlier.period())))));
    }

    public Entry create(Settings wanted, @Nullable String lastNumber, @Nullable String key) {
        Settings settings = resolved(wanted);
        return transactions.write(
                settings.name(),
                key,
                (store, transaction) -> Optional.of(Draft.fresh(store, transaction, settings, transactions.options)),
                draft -> new Configuring(draft).create(lastNumber),
                (draft, earlier) -> same(
                        earlier,
                        EntryKind.CREATE,
                        null,
                        Terms.write(settings).toString().equals(earlier.detail())));
    }

    public Entry change(String name, Consumer<Settings.Builder> change, String reason, @Nullable String key) {
        // A rename whose answer is lost must be settled under the name that the counter may have by then.
        Settings before = transactions
                .read(store -> store.findCounter(Transactions.nameKey(name)))
                .map(row -> Terms.parse(row.settings()).settings())
                .orElse(null);
        Settings.Builder trial = before != null ? before.toBuilder() : Settings.named(name);
        change.accept(trial);
        Settings after = before != null
                ? trial.build()
                : trial.restart(Restart.NEVER).start(0).build();
        if (before != null && !Objects.equals(before.feeds(), after.feeds())) {
            requireColumn(after);
        }
        String sent = key != null ? key : Keys.newKey();
        BiFunction<Draft, Entry, Entry> replay = (draft, earlier) -> same(earlier, EntryKind.CHANGE, reason, true);
        try {
            return transactions.write(
                    name, sent, Transactions.EXISTING, draft -> new Configuring(draft).change(change, reason), replay);
        } catch (RefusedException refusal) {
            if (refusal.reason() != RefusedException.Reason.NO_SUCH_COUNTER
                    || overview().findCounter(after.name()).isEmpty()) {
                throw refusal;
            }
            return transactions.write(
                    after.name(),
                    sent,
                    Transactions.EXISTING,
                    draft -> {
                        throw refusal;
                    },
                    replay);
        }
    }

    public ResetResult reset(String name, Reset reset, String reason, @Nullable String key) {
        return transactions.write(
                name,
                key,
                Transactions.EXISTING,
                draft -> reset(draft, reset, reason),
                (draft, earlier) -> Resetting.result(
                        same(earlier, EntryKind.RESET, reason, Objects.equals(earlier.value(), reset.next()))));
    }

    public ResetResult previewReset(String name, Reset reset) {
        return transactions.preview(name, Transactions.EXISTING, draft -> reset(draft, reset, "Preview"));
    }

    private ResetResult reset(Draft draft, Reset reset, String reason) {
        Optional<String> found = Mending.mendIfMoved(draft);
        return new Resetting(draft, reset)
                .run(reason, found.orElse(null), Witness.merged(draft.cutOff, Overview.missing(transactions, draft)));
    }

    public Entry acknowledge(String name, String reason, @Nullable String key) {
        return transactions.write(
                name,
                key,
                Transactions.EXISTING,
                draft -> Mending.acknowledge(draft, reason),
                (draft, earlier) -> same(earlier, EntryKind.ACKNOWLEDGE, reason, true));
    }

    public ImportResult importRegister(String name, Register register, Progress progress, @Nullable String key) {
        return transactions.write(
                name,
                key,
                openingFor(name, register),
                draft -> new Importing(draft, register).run(progress),
                (draft, earlier) -> new Importing(draft, register)
                        .replay(same(earlier, EntryKind.REGISTER, register.source(), true)));
    }

    public ImportResult previewImport(String name, Register register) {
        return transactions.preview(
                name, openingFor(name, register), draft -> new Importing(draft, register).run(Progress.NONE));
    }

    private Transactions.Opening openingFor(String name, Register register) {
        Settings settings = register.createWith();
        return settings == null
                ? Transactions.EXISTING
                : (store, transaction) -> {
                    Draft draft = Draft.fresh(
                            store, transaction, settings.toBuilder().name(name).build(), transactions.options);
                    new Configuring(draft).create(null);
                    return Optional.of(draft);
                };
    }

    private Entry onNumber(
            String name,
            @Nullable String key,
            EntryKind kind,
            String number,
            @Nullable String reason,
            Function<Draft, Entry> rule) {
        return transactions.write(name, key, Transactions.EXISTING, rule, (draft, earlier) -> {
            String taken = Texts.fold(Objects.toString(earlier.number()));
            return same(
                    earlier,
                    kind,
                    reason,
                    taken.equals(Texts.fold(number))
                            || Place.find(draft.state, number)
                                    .filter(place -> taken.equals(Texts.fold(place.number())))
                                    .isPresent());
        });
    }

    private static Entry same(Entry earlier, EntryKind kind, @Nullable String reason, boolean otherwiseSame) {
        if (earlier.kind() != kind || !Objects.equals(earlier.reason(), reason) || !otherwiseSame) {
            throw Refusals.keyUsed(earlier, "which was a different request");
        }
        return earlier;
    }

    /** Only an entry that answers an earlier use of the key can have another date or reference than was asked for. */
    private static Entry sameDocument(Request document, Entry answer) {
        Issuing.requireSameDocument(answer, answer, document);
        return answer;
    }

    private Settings resolved(Settings settings) {
        requireColumn(settings);
        Link link = settings.link();
        return link == null
                ? settings
                : settings.toBuilder()
                        .link(ask(store -> store.catalogue().resolve(link)))
                        .build();
    }

    private void requireColumn(Settings settings) {
        String column = settings.feeds();
        if (column != null) {
            tell(store -> store.catalogue().findHighest(column));
        }
    }

    public Overview overview() {
        return new Overview(transactions);
    }

    public History history() {
        return new History(transactions);
    }

    public Accounts accounts() {
        return new Accounts(transactions);
    }

    public Verifier verifier() {
        return new Verifier(transactions);
    }

    public SetUp setUp() {
        return new SetUp(transactions);
    }

    public Copying copying() {
        return new Copying(transactions);
    }

    public Moving moving(Ledger target) {
        return new Moving(transactions, target.transactions);
    }

    /** Passes a question that involves no rule on to the store. */
    public <T> T ask(Function<Store, T> call) {
        return transactions.ask(call);
    }

    public void tell(Consumer<Store> call) {
        transactions.ask(store -> {
            call.accept(store);
            return true;
        });
    }

    @Override
    public void close() {
        commits.close();
        transactions.store.close();
    }
}
