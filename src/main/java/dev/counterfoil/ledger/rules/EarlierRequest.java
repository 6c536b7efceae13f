package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.KEY_USED;
import static java.util.Objects.requireNonNull;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.NumberPlace;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.StoredEntry;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Compares a request with the entry that already carries its key. For a key from release 1, that is all there is. */
public final class EarlierRequest {
    private EarlierRequest() {}

    public static Entry require(Entry first, EntryKind kind, @Nullable String reason, boolean otherwiseSame) {
        if (first.kind() != kind || !Objects.equals(first.reason(), reason) || !otherwiseSame) {
            throw differs(first);
        }
        return first;
    }

    public static Entry requireAbout(Draft draft, Entry first, EntryKind kind, String number, @Nullable String reason) {
        String taken = Texts.fold(Objects.toString(first.number()));
        return require(
                first,
                kind,
                reason,
                taken.equals(Texts.fold(number))
                        || NumberPlace.find(draft.state, number)
                                .filter(place -> taken.equals(Texts.fold(place.number())))
                                .isPresent());
    }

    /** A date or reference that is left out does not count as a different one. */
    public static void requireDocument(Entry first, Entry entry, @Nullable LocalDate date, @Nullable String reference) {
        if (date != null && !date.equals(entry.date())) {
            throw keyUsed(first, Message.of("request.other-date", entry.date()));
        }
        if (reference != null && !Texts.fold(reference).equals(Texts.fold(Objects.toString(entry.reference(), "")))) {
            throw keyUsed(
                    first,
                    entry.reference() == null
                            ? Message.of("request.no-reference")
                            : Message.of("request.other-reference", entry.reference()));
        }
    }

    /** As with the date, a code that is left out does not count as a different one. */
    public static void requireCode(Entry first, Entry entry, @Nullable String code) {
        String its = Period.codeOf(Objects.toString(entry.period(), ""));
        if (code != null && !code.equals(its)) {
            throw keyUsed(first, its == null ? Message.of("code.none") : Message.of("code.other", its));
        }
    }

    public static RefusedException differs(Entry first) {
        return keyUsed(first, Message.of("request.other"));
    }

    public static RefusedException keyUsed(Entry first, Message difference) {
        Object what = first.kind() == EntryKind.ISSUE
                ? first.number()
                : Message.of("request.entry", first.position(), first.kind().word());
        return KEY_USED.because("request.key-used", first.key(), what, difference);
    }

    /** Returns how many numbers the request took. */
    public static long count(Entry first) {
        return Math.max(1, Detail.COUNT.number(first));
    }

    /** Returns the entries of a request that wrote one for each of its numbers. */
    static List<Entry> entries(Draft draft, Entry first) {
        return draft.store.entries(draft.state.id, first.position(), first.position() + count(first) - 1).stream()
                .map(StoredEntry::entry)
                .toList();
    }

    /** Hands over the numbers that the request took, and refuses if one no longer stands. */
    public static void visitNumbers(Draft draft, Entry first, Consumer<HistoryRow> visitor) {
        EntryLookup lookups = new EntryLookup(draft);
        for (Page page : Page.forward(first.position(), first.position() + count(first) - 1)) {
            List<HistoryRow> rows = lookups.rows(page.read(draft.store, lookups.counter()));
            if (rows.size() != page.size() || rows.stream().anyMatch(row -> row.allocation() == null)) {
                throw keyUsed(first, Message.of("request.entries-gone"));
            }
            for (HistoryRow row : rows) {
                Allocation number = requireNonNull(row.allocation());
                if (number.status() != Allocation.Status.ISSUED) {
                    throw keyUsed(
                            first,
                            number.status() == Allocation.Status.VOID
                                    ? Message.of("request.now-void", number.number())
                                    : Message.of("request.now-withdrawn", number.number()));
                }
                visitor.accept(row);
            }
        }
    }
}
