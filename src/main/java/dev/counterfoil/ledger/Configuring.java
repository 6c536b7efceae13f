package dev.counterfoil.ledger;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.BookRow;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rules for making a counter and changing its settings. */
final class Configuring {
    private final Draft draft;

    Configuring(Draft draft) {
        this.draft = draft;
    }

    /** Makes a counter with the default settings on its first use, which needs neither an admin nor the book's lock. */
    void createOnFirstUse(BookRow book) {
        SetUp.requireLive(book);
        draft.append(new Note(EntryKind.CREATE).detail(Terms.write(draft.settings())));
    }

    Entry create(@Nullable String lastNumber) {
        Settings settings = draft.settings();
        if (!draft.isNew()) {
            throw nameTaken(settings);
        }
        Note note = new Note(EntryKind.CREATE).detail(Terms.write(settings));
        Link link = settings.link();
        if (lastNumber != null && link != null) {
            throw new InvalidInputException(
                    "A linked counter goes on from the linked value, and takes no last number.");
        }
        if (lastNumber != null) {
            Place last = Place.of(draft.state, lastNumber);
            if (last.value() < settings.start() - settings.step() || last.value() > Refusals.end(draft)) {
                throw new InvalidInputException(
                        "The last number, " + last.number() + ", is outside the counter's range of " + settings.start()
                                + " to " + Refusals.end(draft) + ".");
            }
            note.in(last.period(), 0).number(last.value() + settings.step(), last.number());
        }
        if (link != null) {
            long next = Linking.next(draft, link);
            note.in(settings.periodOf(draft.today()).label(), 0)
                    .number(
                            next,
                            next > settings.start() ? settings.format(next - settings.step(), draft.today()) : null);
        }
        requireAlone(settings, true);
        return draft.append(note);
    }

    Entry change(Consumer<Settings.Builder> change, String reason) {
        Refusals.requireWritable(draft.state);
        Settings before = draft.settings();
        Settings.Builder builder = before.toBuilder();
        change.accept(builder);
        Settings after = builder.build();
        String difference = Terms.difference(before, after);
        if (difference.isEmpty()) {
            throw new RefusedException(
                    Reason.CONFLICT, "The counter " + before.name() + " already has these settings.");
        }
        if (!Objects.equals(before.link(), after.link())) {
            throw new RefusedException(
                    Reason.CONFLICT, "A link is set when a counter is made, and released by archiving the counter.");
        }
        if (!draft.state.periods.isEmpty()
                && (before.restart() != after.restart()
                        || before.fiscalStart() != after.fiscalStart()
                        || before.start() != after.start()
                        || before.step() != after.step())) {
            throw new RefusedException(
                    Reason.CONFLICT,
                    "The counter " + before.name()
                            + " has numbers, so its restart rule, fiscal start, start and step are fixed. Make a new counter instead.");
        }
        if (!after.pattern().equals(before.pattern())) {
            new RepeatCheck(draft, after).requireNoRepeat();
        }
        requireAlone(after, !draft.state.terms.hasHad(after.pattern()));
        return draft.append(new Note(EntryKind.CHANGE)
                .reason(reason)
                .detail(new Fields().put("changed", difference).putAll(Terms.write(after))));
    }

    /** Refuses a name, pattern or link that another counter has. */
    void requireAlone(Settings settings, boolean newPattern) {
        if (draft.state.terms.with(settings, draft.state.head + 1).text().length() > 8_000) {
            throw new RefusedException(
                    Reason.CONFLICT,
                    "The counter " + settings.name() + " has had too many patterns. Make a new counter instead.");
        }
        boolean checkPattern = newPattern
                && !settings.allowSamePattern()
                && !settings.pattern().looksLike(NumberPattern.PLAIN);
        List<Terms> others = draft.others();
        for (Terms other : others) {
            if (Texts.fold(other.settings().name()).equals(Texts.fold(settings.name()))) {
                throw nameTaken(other.settings());
            }
        }
        for (Terms other : others) {
            if (checkPattern && other.hasHad(settings.pattern())) {
                throw new RefusedException(
                        Reason.PATTERN_TAKEN,
                        "The counter " + other.settings().name() + " has or had the pattern " + settings.pattern()
                                + ", so both could give the same number. Choose another pattern, or allow the same pattern on purpose.");
            }
            if (isSameRow(settings, other.settings())) {
                throw new RefusedException(
                        Reason.BROKEN_LINK,
                        settings.link() + " is already linked to the counter "
                                + other.settings().name() + ". Archive that one to release it.");
            }
        }
    }

    private static boolean isSameRow(Settings one, Settings other) {
        Link a = one.link();
        Link b = other.link();
        return a != null
                && b != null
                && !one.archived()
                && !other.archived()
                && Objects.equals(a.table(), b.table())
                && a.key().equals(b.key())
                && a.valueColumn().equals(b.valueColumn());
    }

    private static RefusedException nameTaken(Settings existing) {
        return new RefusedException(Reason.NAME_TAKEN, "There is already a counter named " + existing.name() + ".");
    }
}
