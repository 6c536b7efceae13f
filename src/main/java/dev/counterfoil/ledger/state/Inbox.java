package dev.counterfoil.ledger.state;

import static dev.counterfoil.model.RefusedException.Reason.NOT_AS_EXPECTED;
import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Options;
import dev.counterfoil.store.PeriodRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Writing;
import dev.counterfoil.values.StoredEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Where a book keeps its stops and what was handed in: as entries under a counter id that no counter has. So every login that may
 * issue can add to it, and only an admin can take from it. Nothing in it counts until an admin goes on.
 *
 * @param next the position of its next entry
 * @param stop why the whole book waits; what was handed in since then has not been dealt with. Null while it does not.
 */
public record Inbox(long next, @Nullable Stop stop) {
    /** The id under which its entries, and the row that says where they end, are stored. */
    public static final long ID = 0;

    private static final String ROW = "inbox";
    private static final int ENTRIES_A_PARCEL = 500;

    /**
     * What one person handed in for one counter. Without entries, it says that they stopped the book or have been heard from.
     *
     * @param label who and when; its reference names the file that the entries came from, if they are not the computer's own
     */
    public record Parcel(Entry label, long counter, List<StoredEntry> entries) {}

    public static Inbox read(Reading store) {
        return store.periods(ID).stream()
                .findFirst()
                .map(row -> new Inbox(
                        row.nextValue(),
                        Stop.parse(NamedValues.parse(row.state()).text("stop"))))
                .orElse(new Inbox(1, null));
    }

    /** Returns what has not been dealt with. */
    public List<Parcel> waiting(Reading store) {
        return stop == null ? List.of() : since(store, stop.since());
    }

    public List<Parcel> since(Reading store, long position) {
        return store.entries(ID, position, next - 1).stream()
                .map(StoredEntry::entry)
                .map(label -> new Parcel(
                        label,
                        requireNonNullElse(label.value(), ID),
                        Objects.toString(label.detail(), "")
                                .lines()
                                .flatMap(line -> EntryText.parse(line).stream())
                                .toList()))
                .toList();
    }

    /** Refuses to go on with entries that the admin has not seen. */
    public void requireNothingSince(Reading store, long seen) {
        if (stop != null && since(store, seen).stream().anyMatch(parcel -> !parcel.entries.isEmpty())) {
            throw NOT_AS_EXPECTED.because("hold.more-handed-in");
        }
    }

    /** Returns the label of the next parcel. */
    public Entry label(Reading store, Options options, @Nullable String reason, @Nullable String file) {
        Function<String, Entry> withHash = hash -> new Entry(
                next,
                EntryKind.HOLD,
                null,
                0,
                null,
                null,
                null,
                file,
                reason,
                options.actor(),
                store.login(),
                Draft.now(store, options),
                null,
                0,
                null,
                hash);
        return withHash.apply(Chain.hash(Chain.ORIGIN, withHash.apply("")));
    }

    /** Adds a label, and under it the entries of each counter, in a transaction that holds the book's lock. */
    public Inbox add(Writing transaction, Entry label, Map<Long, List<StoredEntry>> entries, @Nullable Stop wanted) {
        List<StoredEntry> parcels = new ArrayList<>(List.of(new StoredEntry(label, 0, false)));
        entries.forEach((counter, all) -> {
            for (Page part : Page.forward(0, all.size() - 1, ENTRIES_A_PARCEL)) {
                String lines = all.subList((int) part.from(), (int) part.to() + 1).stream()
                        .map(EntryText::of)
                        .collect(Collectors.joining("\n"));
                parcels.add(new StoredEntry(
                        new Entry(
                                next + parcels.size(),
                                label.kind(),
                                null,
                                0,
                                counter,
                                null,
                                null,
                                label.reference(),
                                null,
                                label.actor(),
                                label.login(),
                                label.at(),
                                null,
                                0,
                                lines,
                                label.hash()),
                        0,
                        false));
            }
        });
        parcels.forEach(parcel -> transaction.append(ID, List.of(parcel)));
        return new Inbox(next + parcels.size(), stop != null ? stop : wanted).save(transaction);
    }

    public Inbox save(Writing transaction) {
        transaction.replacePeriods(
                ID,
                transaction.periods(ID),
                List.of(new PeriodRow(
                        ROW, 0, next, new NamedValues().put("stop", stop).toString())));
        return this;
    }
}
