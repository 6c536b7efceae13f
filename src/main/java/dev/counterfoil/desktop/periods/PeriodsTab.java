package dev.counterfoil.desktop.periods;

import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.PeriodTotals;
import dev.counterfoil.values.Range;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Shows each period's account, the latest first. Ranges are read only for the periods that are in sight. */
public final class PeriodsTab extends VBox {
    static final ScreenTexts TEXT = ScreenTexts.of("periods");

    private record Line(String counter, PeriodTotals totals) {
        String id() {
            return counter + "\n" + totals.period() + "\n" + totals.series();
        }
    }

    private final BookSession session;
    private final ListView<Line> list = Ui.named("period-list", Ui.grow(new ListView<>()));
    private final Map<String, List<Range>> ranges = new HashMap<>();
    private final Set<String> asked = new HashSet<>();
    private final TextField code = Ui.search("period-code", TEXT.get("find-code"));
    private final FilteredList<Line> shown;
    private final ObservableList<Line> all = FXCollections.observableArrayList();
    private int reading;

    public PeriodsTab(BookSession session) {
        this.session = session;
        getStyleClass().addAll("tab-page", "periods");
        list.setAccessibleText(TEXT.get("periods"));
        list.setFocusTraversable(false);
        shown = all.filtered(null);
        list.setItems(shown);
        code.textProperty().addListener((text, before, typed) -> {
            String start = Texts.fold(typed);
            shown.setPredicate(line -> line.totals.period().startsWith(start));
        });
        list.setCellFactory(unused -> new LineCell());
        getChildren()
                .addAll(
                        new FlowPane(
                                8,
                                8,
                                session.button("record"),
                                session.button("reserve"),
                                session.button("explain"),
                                session.button("reconcile"),
                                session.button("report")),
                        ForecastBanner.of(session),
                        code,
                        list);
        Ui.show(code, false);
        Background.Latest latest = session.background().latest();
        session.follow(
                this,
                counter -> latest.run(
                        () -> session.book().totals(counter.name()), totals -> show(counter.name(), totals)));
    }

    private void show(String counter, List<PeriodTotals> totals) {
        List<Line> lines = new ArrayList<>(
                totals.stream().map(each -> new Line(counter, each)).toList());
        Collections.reverse(lines);
        boolean hasCodes = totals.stream().anyMatch(each -> Period.codeOf(each.period()) != null);
        Ui.show(code, hasCodes);
        if (!hasCodes) {
            code.clear();
        }
        reading++;
        asked.clear();
        ranges.keySet().retainAll(lines.stream().map(Line::id).collect(Collectors.toSet()));
        list.setPlaceholder(Ui.empty(Feather.CALENDAR, TEXT.get("empty"), TEXT.get("empty.text")));
        all.setAll(lines);
    }

    /** Returns the ranges last read, so that a strip does not flicker while newer ones are on their way. */
    private List<Range> rangesOf(Line line) {
        if (asked.add(line.id())) {
            int mine = reading;
            session.background()
                    .run(
                            () -> session.book().ranges(line.counter, line.totals.period(), line.totals.series()),
                            found -> {
                                if (mine == reading) {
                                    ranges.put(line.id(), found);
                                    list.refresh();
                                }
                            });
        }
        return ranges.getOrDefault(line.id(), List.of());
    }

    private final class LineCell extends ListCell<Line> {
        LineCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Line line, boolean empty) {
            super.updateItem(line, empty);
            setGraphic(line == null || empty ? null : new PeriodCard(session, line.totals, rangesOf(line)));
        }
    }
}
