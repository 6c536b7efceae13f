package dev.counterfoil.desktop.history;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberGivenTwice;
import dev.counterfoil.model.inspection.Reseed;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How an entry reads in the history. */
final class EntryTexts {
    static final ScreenTexts TEXT = ScreenTexts.of(EntryTexts.class);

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

    /** Returns the date as it stands after any corrections. */
    static String date(HistoryRow row) {
        return Formats.date(
                row.allocation() == null ? row.entry().date() : row.allocation().date());
    }

    /** Returns a number's reference as it stands, and for any other entry why it was written. */
    static @Nullable String subject(HistoryRow row) {
        Entry entry = row.entry();
        if (row.allocation() != null && entry.kind() != EntryKind.VOID) {
            return row.allocation().reference();
        }
        List<NumberGivenTwice> twice = NumberGivenTwice.in(entry);
        if (!twice.isEmpty()) {
            return ScreenTexts.say(Message.sentences(
                    twice.stream().map(NumberGivenTwice::description).toList()));
        }
        Optional<Message> stage = Reseed.findStage(entry);
        if (stage.isPresent()) {
            return ScreenTexts.say(Message.of("reseed.entry", entry.reference(), stage.get(), entry.reason()));
        }
        if (entry.kind() == EntryKind.CREATE) {
            return TEXT.get(entry.number() == null ? "created" : "created.after");
        }
        return entry.reason() != null ? entry.reason() : entry.reference();
    }

    static String status(HistoryRow row) {
        return row.allocation() != null && hasFallen(row)
                ? TEXT.word("status", row.allocation().status())
                : kind(row.entry().kind());
    }

    static String kind(EntryKind kind) {
        return TEXT.word("kind", kind);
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
