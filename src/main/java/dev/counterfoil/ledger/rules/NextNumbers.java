package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.DATE_ORDER;
import static dev.counterfoil.model.RefusedException.Reason.EXHAUSTED;
import static dev.counterfoil.model.RefusedException.Reason.WOULD_REPEAT;
import static java.util.Objects.requireNonNull;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.FedNumbers;
import dev.counterfoil.ledger.state.LinkedPeriod;
import dev.counterfoil.ledger.state.LinkedRow;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.RangeLimits;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.ledger.state.ValueLimits;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.PaymentScheme;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.StoredEntry;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out the next numbers. A request is checked whole before it appends, so a refused one leaves no trace. */
public final class NextNumbers {
    /**
     * Values that a request may take, all checks passed.
     *
     * @param settings the counter's, for the request's code
     * @param next the period's next value, which may lie outside the authorised ranges
     */
    public record Block(Settings settings, String period, int series, LocalDate date, long next, int count) {
        public long first() {
            return value(0);
        }

        long value(int index) {
            return settings.valueAfter(next, index, date);
        }

        public String text(int index) {
            return settings.format(value(index), date);
        }
    }

    private final Draft draft;
    private final Set<String> aboveColumn = new HashSet<>();

    public NextNumbers(Draft draft) {
        this.draft = draft;
    }

    /** Checks that the next {@code count} values of a code, if the counter has codes, and a date's period can be taken. */
    public Block plan(@Nullable String code, @Nullable LocalDate wanted, int count) {
        Preconditions.requireRunning(draft);
        Settings settings = Preconditions.requireCode(draft.settings(), code);
        PaymentScheme scheme = settings.paymentScheme();
        if (scheme != null && code != null && !CodeList.checked(code).matches("[0-9A-Z]+")) {
            throw InvalidInputException.because("payment.code-letters", code);
        }
        LocalDate date = wanted == null
                ? Preconditions.requireCredibleClock(draft)
                : Preconditions.requireNotFarAhead(draft, wanted);
        String period = settings.periodOf(date).label();
        Series series = Preconditions.requireOpen(draft, period).orElse(null);
        LinkedRow.follow(draft);
        LinkedPeriod.require(draft, date);
        if (series != null && settings.strictDateOrder()) {
            requireInOrder(series, date);
        }
        long next = series == null ? settings.start() : series.next;
        requireEnough(next, date, count);
        Block block = new Block(settings, period, series == null ? 0 : series.index, date, next, count);
        if (settings.maxLength() != null || scheme != null) {
            ValueLimits.requireShortEnough(settings, block.text(count - 1));
        }
        if (!draft.isPreview()) {
            requireAboveColumn(block);
        }
        if (draft.afterDuplicate) {
            requireUnheld(block);
        }
        return block;
    }

    private void requireEnough(long next, LocalDate date, int count) {
        Settings settings = draft.settings();
        if (!settings.ranges().isEmpty()) {
            if (count > RangeLimits.size(settings, RangeLimits.remaining(settings, next, date))) {
                throw EXHAUSTED.because(RangeLimits.whyTooFew(settings, next, date, count));
            }
            RangeLimits.findPassedOver(settings, next, settings.valueAfter(next, count - 1, date), date, draft.today())
                    .ifPresent(why -> {
                        throw DATE_ORDER.because(why);
                    });
            return;
        }
        long end = ValueLimits.end(draft);
        long left = next > end ? 0 : (end - next) / settings.step() + 1;
        if (count > left) {
            Object limit = end == LinkedRow.end(draft) ? Message.of("counter.linked-end", end) : end;
            throw EXHAUSTED.because(
                    left == 0
                            ? Message.of("counter.used-up", settings.name(), limit)
                            : Message.of("counter.too-few", settings.name(), limit, count, left));
        }
    }

    /** Says that a value is at or past the warning value, or that the authorised ranges end soon after it. */
    public static Optional<Message> findWarning(Settings settings, long value, LocalDate date) {
        Long warnAt = settings.warnAt();
        Long end = settings.end();
        if (warnAt == null || value < warnAt) {
            return RangeLimits.findWarning(settings, value + settings.step(), date);
        }
        return Optional.of(
                end == null
                        ? Message.of("counter.warning-value", settings.name(), value, warnAt)
                        : Message.of(
                                "counter.running-out",
                                settings.name(),
                                value,
                                end,
                                Math.max(0, end - value) / settings.step()));
    }

    /** Refuses a value that the fed column holds, or has passed. Bare values do not tell periods or codes apart; texts do. */
    public void requireAboveColumn(Block block) {
        Settings settings = block.settings;
        String column = settings.feeds();
        if (column == null || aboveColumn.contains(block.period)) {
            return;
        }
        boolean onePeriod = settings.restart() == Restart.NEVER && settings.codes() == null;

        long highest;
        try {
            highest = draft.store
                    .findHighest(FedNumbers.in(column, settings, block.date, onePeriod))
                    .orElse(Series.NONE);
        } catch (RefusedException | InvalidInputException unreadable) {
            // The list of counters warns of it. A clerk who may not read the column must still be able to issue.
            return;
        }
        if (highest >= block.first()) {
            throw WOULD_REPEAT.because(
                    "counter.behind-column",
                    settings.name(),
                    column,
                    highest,
                    ValueLimits.onStepAbove(settings, highest));
        }
        aboveColumn.add(block.period);
    }

    private void requireInOrder(Series series, LocalDate date) {
        long value = series.lastDate != null ? series.lastValue : series.highestBelow(series.next, Set.of());
        if (series.lastDate != null) {
            requireNotBefore(date, series.lastDate, series.lastNumber);
        } else if (value != Series.NONE) {
            EntryLookup lookups = new EntryLookup(draft);
            lookups.visitNumbers(series, stored -> {
                if (!Objects.equals(stored.entry().value(), value)) {
                    return true;
                }
                Allocation latest = lookups.standing(stored);
                requireNotBefore(date, latest.date(), latest.number());
                return false;
            });
        }
    }

    private static void requireNotBefore(LocalDate date, @Nullable LocalDate latest, @Nullable String number) {
        if (latest != null && date.isBefore(latest)) {
            throw DATE_ORDER.because("number.date-order", date, latest, number);
        }
    }

    private void requireUnheld(Block block) {
        List<String> texts =
                IntStream.range(0, block.count).mapToObj(block::text).toList();
        for (StoredEntry holder : new EntryLookup(draft).holders(texts).values()) {
            throw WOULD_REPEAT.because(
                    "number.would-repeat",
                    holder.entry().number(),
                    holder.entry().position());
        }
    }

    NewEntry entry(EntryKind kind, Block block, int index, @Nullable String reference) {
        return new NewEntry(kind)
                .in(block.period, block.series)
                .number(block.value(index), block.text(index))
                .document(block.date, reference);
    }

    /** Appends an issue; the last of a request carries any warning. */
    Allocation issue(NewEntry wanted, boolean last) {
        Entry entry = draft.append(wanted);
        long value = requireNonNull(entry.value());
        Message warning = last
                ? findWarning(draft.settings(), value, requireNonNull(entry.date()))
                        .orElse(null)
                : null;
        return EntryLookup.standing(entry).answering(draft.settings(), false, warning);
    }
}
