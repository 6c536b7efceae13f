package dev.counterfoil.desktop.history;

import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.SearchProgress;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.Progress;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;

/** The part of the history that has been read: from the newest entry, or one that was jumped to, back page by page. */
final class HistoryPages {
    private static final int PAGE = 200;
    private static final int MOST_AT_ONCE = 5000;

    private final BookSession session;
    private final TableView<HistoryRow> table;
    private final Background.Latest reads;
    private final StringProperty problem = new SimpleStringProperty("");
    private final Label nothing = Ui.named("history-empty", Ui.label("", "muted"));
    private final SearchProgress progress = new SearchProgress(this::cancel);
    private long before = Long.MAX_VALUE;
    private boolean complete = true;
    private boolean outdated;
    private boolean cancelled;
    private Runnable afterRead = () -> {};

    HistoryPages(BookSession session) {
        this.session = session;
        this.reads = session.background().latest();
        this.table = HistoryTable.build(session, () -> readMore());
        table.setPlaceholder(nothing);
    }

    TableView<HistoryRow> table() {
        return table;
    }

    SearchProgress progress() {
        return progress;
    }

    /** Keeps the rows that are there, and reads no more until the list begins again. */
    private void cancel() {
        reads.drop();
        cancelled = true;
        complete = true;
        afterRead = () -> {};
        nothing.setText(SearchProgress.cancelled());
    }

    /** Why the latest read failed, or the empty text. */
    ReadOnlyStringProperty problemProperty() {
        return problem;
    }

    /** Begins again with the entries before a position. */
    void begin(long before) {
        this.before = before;
        outdated = false;
        cancelled = false;
        table.getItems().clear();
        nothing.setText(EntryTexts.TEXT.get("reading"));
        read(before, PAGE, rows -> {
            table.getItems().setAll(rows);
            table.scrollTo(0);
        });
    }

    /** Reads what is shown once more, and keeps the selection on its entry. */
    void reload() {
        // On a busy counter, a slow search must not be started anew with every write.
        outdated = reads.isWaiting();
        if (outdated || cancelled) {
            return;
        }
        read(before, Math.min(MOST_AT_ONCE, Math.max(PAGE, table.getItems().size())), rows -> {
            HistoryRow selected = table.getSelectionModel().getSelectedItem();
            table.getSelectionModel().clearSelection();
            table.getItems().setAll(rows);
            if (selected != null) {
                rows.stream()
                        .filter(row ->
                                row.entry().position() == selected.entry().position())
                        .findFirst()
                        .ifPresent(table.getSelectionModel()::select);
            }
        });
    }

    /** Does something with the rows as soon as they are there. */
    void whenRead(Runnable action) {
        if (reads.isWaiting()) {
            afterRead = action;
        } else {
            action.run();
        }
    }

    private void readMore() {
        List<HistoryRow> shown = table.getItems();
        if (!complete && !reads.isWaiting() && !shown.isEmpty()) {
            read(shown.get(shown.size() - 1).entry().position(), PAGE, shown::addAll);
        }
    }

    private void read(long from, int limit, Consumer<List<HistoryRow>> show) {
        Filter filter = session.historyFilter().get();
        Counter counter = session.findCounter().orElse(null);
        if (counter == null) {
            return;
        }
        Progress told = progress.begin();
        reads.run(
                () -> session.book().history(counter.name(), filter, from, limit, told),
                rows -> {
                    progress.end();
                    problem.set("");
                    nothing.setText(EntryTexts.TEXT.get("no-match"));
                    complete = rows.size() < limit;
                    show.accept(rows);
                    Runnable waiting = afterRead;
                    afterRead = () -> {};
                    waiting.run();
                    if (outdated) {
                        reload();
                    }
                },
                failure -> {
                    progress.end();
                    problem.set(session.window().explainCause(failure));
                });
    }
}
