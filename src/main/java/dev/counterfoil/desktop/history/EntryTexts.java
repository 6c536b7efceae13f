package dev.counterfoil.desktop.history;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.DetailLine;
import dev.counterfoil.values.EntryLines;
import dev.counterfoil.values.NumberGivenTwice;
import dev.counterfoil.values.Reseed;
import dev.counterfoil.values.StoredMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

    /** Returns what corrections have made of an entry's date and reference, if they changed anything. */
    static Optional<String> findCorrected(HistoryRow row) {
        Entry entry = row.entry();
        Allocation now = row.allocation();
        List<String> changed = new ArrayList<>();
        if (now != null && !Objects.equals(now.date(), entry.date())) {
            changed.add(Formats.date(now.date()));
        }
        if (now != null && !Objects.equals(now.reference(), entry.reference())) {
            changed.add(Objects.requireNonNullElse(now.reference(), "–"));
        }
        return changed.isEmpty() ? Optional.empty() : Optional.of(String.join(" · ", changed));
    }

    static List<Column> columns(BookSession session) {
        return session.findCounter()
                .map(counter -> counter.settings().columns())
                .orElse(List.of());
    }

    /** Returns a number's reference as it was written, with any correction, and for any other entry what it did and why. */
    static @Nullable String subject(HistoryRow row, List<Column> columns) {
        Entry entry = row.entry();
        if (row.allocation() != null && entry.kind() != EntryKind.VOID && entry.kind() != EntryKind.NOTE) {
            return findCorrected(row)
                    .map(now -> TEXT.get("corrected", Objects.requireNonNullElse(entry.reference(), "–"), now))
                    .orElse(entry.reference());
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
        Message why = StoredMessage.reason(entry);
        return switch (entry.kind()) {
            case CREATE -> TEXT.get(entry.number() == null ? "created" : "created.after");
            case RESTORE -> TEXT.get("restored");
            case CLOSE, REOPEN -> Formats.period(Objects.toString(entry.period(), "")) + " · " + entry.reason();
            case NOTE, CORRECT, CHANGE, HOLD ->
                ScreenTexts.say(DetailLine.joinedTexts(Stream.concat(
                                Stream.ofNullable(why),
                                EntryLines.of(entry, columns).stream().map(DetailLine::text))
                        .toList()));
            default -> why != null ? ScreenTexts.say(why) : entry.reference();
        };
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
