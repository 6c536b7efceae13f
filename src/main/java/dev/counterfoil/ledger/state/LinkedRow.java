package dev.counterfoil.ledger.state;

import static dev.counterfoil.model.RefusedException.Reason.BROKEN_LINK;
import static dev.counterfoil.model.RefusedException.Reason.EXHAUSTED;
import static dev.counterfoil.model.RefusedException.Reason.ON_HOLD;
import static java.util.Objects.requireNonNull;

import dev.counterfoil.model.Detail;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.LinkedValue;
import dev.counterfoil.store.Writing;
import java.time.LocalDate;

/** Keeps a counter in step with the row or document that another program takes values from. */
public final class LinkedRow {
    private LinkedRow() {}

    /** Locks the linked row, if there is one, and records what was taken elsewhere. Refuses if the row went backwards. */
    public static void follow(Draft draft) {
        if (!catchUp(draft)) {
            throw ON_HOLD.because(Preconditions.backwardsMessage(draft.state));
        }
    }

    /**
     * As {@link #follow}, but puts a row that went backwards on the record and returns false. The other program may soon have
     * caught up again, repeating numbers on its way.
     */
    public static boolean followOrHold(Draft draft) {
        if (draft.settings().link() == null || !(Clearance.of(draft) instanceof Clearance.Free) || catchUp(draft)) {
            return true;
        }
        Series series = requireNonNull(draft.state.periods.current());
        draft.append(new NewEntry(EntryKind.HOLD)
                .number(Math.max(0, series.next - series.step), draft.state.latest)
                .with(Detail.CAUSE, CounterState.Hold.BACKWARDS)
                .with(Detail.HOLDS, requireNonNull(draft.linked).value()));
        return false;
    }

    /** As {@link #follow}, but returns false where that would stop. */
    public static boolean catchUp(Draft draft) {
        Settings settings = draft.settings();
        Link link = settings.link();
        Series series = draft.state.periods.current();
        if (link == null || series == null || settings.archived() || draft.linked != null) {
            return true;
        }
        long theirs = next(draft, link);
        if (theirs > series.next) {
            Preconditions.requireNotClosed(draft.state, series.period);
            LocalDate date = LinkedPeriod.date(draft);
            draft.append(new NewEntry(EntryKind.ELSEWHERE)
                    .in(series.period, series.index)
                    .number(series.next, settings.format(series.next, date))
                    .range((theirs - series.next) / series.step, settings.format(theirs - series.step, date)));
        }
        return theirs >= series.next;
    }

    /** Reads the linked row, and returns the first value on the counter's step that it has not handed out. */
    public static long next(Draft draft, Link link) {
        LinkedValue linked = draft.readLinked(link);
        Settings settings = draft.settings();
        if (linked.value() > ValueLimits.ceiling(settings)) {
            throw EXHAUSTED.because("counter.link-at-limit", link, linked.value());
        }
        if (linked.step() != 1 && linked.step() != settings.step()) {
            throw BROKEN_LINK.because("counter.link-step", link, linked.step(), settings.name(), settings.step());
        }
        draft.linked = linked;
        return next(settings, link, linked);
    }

    private static long next(Settings settings, Link link, LinkedValue linked) {
        long next = Math.max(0, link.holds() == Link.Holds.LAST ? linked.value() + 1 : linked.value());
        return next + Math.floorMod(settings.start() - next, settings.step());
    }

    /** Returns the highest value that leaves the linked row within its column's range. */
    public static long end(Draft draft) {
        Link link = draft.settings().link();
        if (link == null || draft.linked == null) {
            return Long.MAX_VALUE;
        }
        return draft.linked.max()
                - (link.holds() == Link.Holds.LAST ? 0 : draft.settings().step());
    }

    /** Moves the linked row to where the counter now stands, unless it is on hold for having gone backwards. */
    static void writeBack(Draft draft, Writing transaction) {
        Link link = draft.settings().link();
        Series series = draft.state.periods.current();
        if (link != null
                && series != null
                && draft.linked != null
                && draft.state.hold == null
                && series.next != next(draft.settings(), link, draft.linked)) {
            transaction.saveLinked(link, link.holds() == Link.Holds.LAST ? series.next - series.step : series.next);
        }
    }
}
