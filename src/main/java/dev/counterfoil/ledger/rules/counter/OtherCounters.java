package dev.counterfoil.ledger.rules.counter;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.encoding.SettingsHistory;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.util.List;

/** Keeps a counter apart from the others in its book. */
public final class OtherCounters {
    private OtherCounters() {}

    /** Refuses a name, pattern or link that another counter has. */
    static void requireApart(Draft draft, Settings settings, boolean newPattern) {
        if (draft.state.history.with(settings, draft.state.head + 1).text().length() > 8_000) {
            throw new RefusedException(Reason.CONFLICT, Message.of("counter.too-many-patterns", settings.name()));
        }
        boolean checkPattern = newPattern
                && !settings.allowSamePattern()
                && !settings.pattern().looksLike(NumberPattern.PLAIN);
        List<SettingsHistory> others = draft.others();
        for (SettingsHistory other : others) {
            if (Texts.fold(other.settings().name()).equals(Texts.fold(settings.name()))) {
                throw nameTaken(other.settings());
            }
        }
        for (SettingsHistory other : others) {
            if (checkPattern && other.hasHad(settings.pattern())) {
                throw new RefusedException(
                        Reason.PATTERN_TAKEN,
                        Message.of(
                                "counter.pattern-taken",
                                other.settings().name(),
                                other.eras().stream()
                                        .map(SettingsHistory.Era::pattern)
                                        .filter(settings.pattern()::looksLike)
                                        .findFirst()
                                        .orElseThrow()));
            }
            if (isSameRow(settings, other.settings())) {
                throw new RefusedException(
                        Reason.BROKEN_LINK,
                        Message.of(
                                "counter.already-linked",
                                settings.link(),
                                other.settings().name()));
            }
        }
    }

    private static boolean isSameRow(Settings one, Settings other) {
        Link link = one.link();
        return link != null && !one.archived() && !other.archived() && link.isSameRow(other.link());
    }

    static RefusedException nameTaken(Settings existing) {
        return new RefusedException(Reason.NAME_TAKEN, Message.of("counter.name-taken", existing.name()));
    }
}
