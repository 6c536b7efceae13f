package dev.counterfoil.desktop.history;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.values.EntryWords;
import java.util.List;
import java.util.Objects;

/** How an entry reads in the history. */
final class EntryTexts {
    static final ScreenTexts TEXT = ScreenTexts.of("history");

    private EntryTexts() {}

    static String number(HistoryRow row) {
        Entry entry = row.entry();
        String number = Objects.requireNonNullElse(entry.number(), "");
        if (entry.kind() == EntryKind.RESET || entry.kind() == EntryKind.RESEED) {
            return "→ " + Objects.requireNonNullElse(Detail.AFTER.text(entry), number);
        }
        String last = Detail.LAST.text(entry);
        return last == null || number.isEmpty() || last.equals(number) ? number : number + " – " + last;
    }

    static List<Column> columns(BookSession session) {
        return session.findCounter()
                .map(counter -> counter.settings().columns())
                .orElse(List.of());
    }

    static String status(HistoryRow row) {
        return row.allocation() != null && hasFallen(row)
                ? TEXT.word("status", row.allocation().status())
                : kind(row.entry().kind());
    }

    static String kind(EntryKind kind) {
        return ScreenTexts.say(EntryWords.kind(kind));
    }

    static boolean hasFallen(HistoryRow row) {
        return row.allocation() != null && row.allocation().status() != Allocation.Status.ISSUED;
    }

    static String style(HistoryRow row) {
        if (hasFallen(row)) {
            return Styles.DANGER;
        }
        return switch (row.entry().kind()) {
            case ISSUE, IMPORT, RECORD -> Styles.SUCCESS;
            case HOLD, UNREADABLE -> Styles.DANGER;
            case RESET, ACKNOWLEDGE, RESTORE -> Styles.WARNING;
            default -> "neutral";
        };
    }
}
