package dev.counterfoil.desktop.history;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.DetailLine;
import dev.counterfoil.values.EntryLines;
import dev.counterfoil.values.EntryWords;
import dev.counterfoil.values.StoredMessage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.layout.GridPane;
import org.jspecify.annotations.Nullable;

/** All that one entry holds. */
public final class EntryDetails {
    private static final ScreenTexts TEXT = EntryTexts.TEXT;

    private EntryDetails() {}

    public static void show(BookSession session) {
        HistoryRow row = session.findSelectedRow().orElseThrow();
        Entry entry = row.entry();
        Map<String, @Nullable String> lines = new LinkedHashMap<>();
        lines.put(TEXT.get("details.kind"), EntryTexts.kind(entry.kind()));
        lines.put(TEXT.get("column.number"), entry.number());
        lines.put(TEXT.get("column.date"), Formats.date(entry.date()));
        lines.put(TEXT.get("reference"), entry.reference());
        Allocation now = row.allocation();
        if (now != null) {
            lines.put(TEXT.get("details.now"), TEXT.word("status", now.status()));
            lines.put(
                    TEXT.get("details.corrected"),
                    EntryWords.findCorrected(row).map(ScreenTexts::say).orElse(null));
        }
        Message why = StoredMessage.reason(entry);
        lines.put(TEXT.get("details.reason"), why == null ? null : ScreenTexts.say(why));
        lines.put(
                TEXT.get("filter.period"),
                entry.period() == null ? null : ScreenTexts.say(DetailLine.period(entry.period())));
        for (DetailLine line : EntryLines.of(entry, EntryTexts.columns(session))) {
            lines.merge(
                    ScreenTexts.say(line.label()), ScreenTexts.say(line.value()), (one, other) -> one + "\n" + other);
        }
        lines.put(TEXT.get("column.when"), Formats.dateTime(entry.at()));
        lines.put(TEXT.get("details.actor"), entry.actor());
        lines.put(TEXT.get("details.login"), entry.login());
        lines.put(TEXT.get("details.key"), entry.key());
        lines.put(TEXT.get("details.hash"), entry.hash());
        lines.values().removeIf(value -> value == null || value.isEmpty());

        Form form = session.form(TEXT.get(
                        "details.title", entry.position(), session.counter().name()))
                .wide();
        GridPane grid = form.add(Ui.named("entry-details", Ui.styled(new GridPane(), "facts")));
        lines.forEach((name, value) ->
                grid.addRow(grid.getRowCount(), Ui.whole(Ui.label(name, "muted")), Ui.wrapped(String.valueOf(value))));
        form.button("copy-details", TEXT.get("details.copy"), () -> {
            Ui.copy(lines.entrySet().stream()
                    .map(line -> line.getKey() + ": " + line.getValue())
                    .collect(Collectors.joining(System.lineSeparator())));
            session.notice(TEXT.get("details.copied"));
        });
        if (now != null) {
            for (String id :
                    now.status() == Allocation.Status.ISSUED ? List.of("correct", "void") : List.of("reinstate")) {
                if (session.action(id).isPossible(session)) {
                    form.button("details-" + id, session.action(id).text(), form.closing(() -> session.run(id)));
                }
            }
        }
        form.show();
    }
}
