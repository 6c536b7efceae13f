package dev.counterfoil.ledger.query;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.overlap.ComingTexts;
import dev.counterfoil.ledger.overlap.Progression;
import dev.counterfoil.ledger.overlap.TextFrame;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.encoding.SettingsHistory;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Warns where two counters with different patterns can still come to the same text. */
public record PatternOverlaps(BookAccess access) {
    /** The other counter's dates that are tried reach this far ahead: once round for a two-digit year. */
    private static final int YEARS = 100;

    /** How many of its listed codes are tried. */
    private static final int CODES = 20;

    /** Stands for the next value of a code that is not listed. */
    private static final long NEVER = Long.MAX_VALUE;

    public List<Message> of(String name) {
        return access.inspect(name, draft -> {
            Settings own = draft.settings();
            List<Message> warnings = new ArrayList<>();
            List<Settings> others = draft.others().stream()
                    .map(SettingsHistory::settings)
                    .filter(other ->
                            !other.archived() && !other.pattern().looksLike(own.pattern()) && beginAlike(own, other))
                    .toList();
            if (!others.isEmpty()) {
                ComingTexts coming = new ComingTexts(
                        own,
                        period -> Preconditions.findUnlisted(own, Period.codeOf(period))
                                        .isEmpty()
                                ? draft.state.nextIn(period)
                                : NEVER);
                others.forEach(other -> other.forEachListedCode().stream()
                        .limit(CODES)
                        .flatMap(each -> findShared(coming, each, draft.today()).stream())
                        .findFirst()
                        .ifPresent(text -> warnings.add(
                                Message.of("pattern.can-meet", own.name(), other.name(), other.pattern(), text))));
            }
            return warnings;
        });
    }

    private static Optional<String> findShared(ComingTexts coming, Settings other, LocalDate today) {
        Progression values = Progression.of(
                other.start(), other.step(), Math.min(NEVER - 1, Objects.requireNonNullElse(other.end(), NEVER)));
        return TextFrame.between(other, today.withDayOfYear(1), today.plusYears(YEARS)).stream()
                .flatMap(frame ->
                        coming.findAmong(frame, values).map(value -> other.format(value, frame.date())).stream())
                .findFirst();
    }

    /** Most patterns differ in their first letters, which saves the work. */
    private static boolean beginAlike(Settings one, Settings other) {
        String a = Texts.fold(one.pattern().toString().split("\\{", 2)[0]);
        String b = Texts.fold(other.pattern().toString().split("\\{", 2)[0]);
        return a.startsWith(b) || b.startsWith(a);
    }
}
