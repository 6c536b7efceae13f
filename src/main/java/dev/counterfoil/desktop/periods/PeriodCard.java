package dev.counterfoil.desktop.periods;

import static dev.counterfoil.desktop.periods.PeriodsTab.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.values.PeriodTotals;
import dev.counterfoil.values.Range;
import dev.counterfoil.values.Role;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** One period: its totals, its strip, and a legend whose items open the ranges of their kind. */
final class PeriodCard extends VBox {
    private final BookSession session;
    private final PeriodTotals totals;
    private final List<Range> ranges;
    private final FlowPane legend = new FlowPane(6, 2);

    PeriodCard(BookSession session, PeriodTotals totals, List<Range> ranges) {
        this.session = session;
        this.totals = totals;
        this.ranges = ranges;
        getStyleClass().add("period-card");
        item(totals.net(), Range.Kind.ISSUED);
        item(totals.voided(), Range.Kind.VOID);
        item(totals.reserved(), Range.Kind.RESERVED);
        item(totals.skipped(), Range.Kind.SKIPPED, Range.Kind.EXPLAINED);
        item(totals.elsewhere(), Range.Kind.ELSEWHERE);
        item(totals.unexplained(), Range.Kind.UNEXPLAINED, Range.Kind.LOST);
        if (totals.withdrawn() > 0) {
            legend.getChildren()
                    .add(Ui.label(TEXT.counted("count.withdrawn", totals.withdrawn()), "muted", Styles.TEXT_SMALL));
        }
        getChildren().addAll(heading(), new RangeStrip(ranges, this::open), legend);
    }

    private HBox heading() {
        String series = totals.series() == 0 ? "" : TEXT.get("period.series", totals.series() + 1);
        HBox heading = Ui.row(
                Ui.whole(Ui.label(Formats.period(totals.period()) + series, Styles.TEXT_BOLD)),
                Ui.grow(Ui.wrapped(
                        totals.first() == null
                                ? ""
                                : TEXT.counted("period.span", totals.total(), totals.first(), totals.last()),
                        "muted")),
                Ui.whole(verdict()));
        if (totals.closed()) {
            heading.getChildren().add(Ui.whole(Ui.label(TEXT.get("period.closed"), "badge")));
        }
        if (session.may(Role.ADMIN)) {
            String verb = totals.closed() ? "reopen" : "close";
            heading.getChildren()
                    .add(Ui.styled(
                            Ui.button(
                                    verb + "-" + totals.period(),
                                    TEXT.get(verb + ".button"),
                                    () -> CloseForm.show(session, !totals.closed(), List.of(totals))),
                            Styles.SMALL));
        }
        return heading;
    }

    private Label verdict() {
        if (totals.unexplained() > 0) {
            return Ui.label(TEXT.counted("count.unexplained", totals.unexplained()), "badge", Styles.DANGER);
        }
        return totals.reserved() > 0
                ? Ui.label(TEXT.counted("period.open", totals.reserved()), "badge", Styles.WARNING)
                : Ui.label(TEXT.get("period.complete"), "badge", Styles.SUCCESS);
    }

    private void item(long count, Range.Kind... kinds) {
        if (count > 0) {
            String word = RangeStrip.style(kinds[0]);
            List<Range> own = ranges.stream()
                    .filter(range -> List.of(kinds).contains(range.kind()))
                    .toList();
            // A single gap is named, since it is what the user will look for.
            String which = own.size() == 1 && RangeSheet.isMissing(own.get(0))
                    ? " · " + RangeSheet.span(own.get(0).first(), own.get(0).last())
                    : "";
            Button button = Ui.button(
                    word + "-" + totals.period(), TEXT.counted("count." + word, count) + which, () -> open(own));
            button.setGraphic(Ui.styled(new Region(), "swatch", word));
            legend.getChildren().add(Ui.styled(button, Styles.FLAT, Styles.SMALL, "legend-item"));
        }
    }

    private void open(List<Range> chosen) {
        RangeSheet.show(session, totals, chosen);
    }
}
