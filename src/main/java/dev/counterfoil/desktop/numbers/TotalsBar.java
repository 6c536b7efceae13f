package dev.counterfoil.desktop.numbers;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.columns.ValueTexts;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.exchange.report.NumberListFile;
import dev.counterfoil.model.NumberList;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;

/** How many numbers the list has, and what its amounts add up to. */
final class TotalsBar extends HBox {
    private static final ScreenTexts TEXT = NumbersTab.TEXT;

    private final Label counts = Ui.label("", "muted");
    private final Hyperlink addUp = Ui.named("add-up", new Hyperlink(TEXT.get("add-up")));
    private final HBox sums = Ui.styled(new HBox(), "sums");

    TotalsBar(Runnable readAll) {
        setId("totals");
        getStyleClass().addAll("toolbar-row", "totals-bar");
        addUp.setOnAction(event -> {
            readAll.run();
            showWaiting();
        });
        getChildren().addAll(counts, addUp, Ui.spacer(), sums);
    }

    void showWaiting() {
        show(TEXT.get("adding"), false);
    }

    void showNothing() {
        show("", false);
    }

    void showFirstPage(int rows) {
        show(TEXT.counted("first-page", rows), true);
    }

    void show(NumberList list) {
        String all = ScreenTexts.say(NumberListFile.counts(list.totals()));
        show(list.isWhole() ? all : TEXT.get("cut", all, list.rows().size()), false);
        for (String text : ValueTexts.sums(list.settings(), list.totals())) {
            Label sum = Ui.label(text, Styles.TEXT_BOLD);
            sum.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            sums.getChildren().add(sum);
        }
    }

    private void show(String text, boolean offersMore) {
        counts.setText(text);
        Ui.show(addUp, offersMore);
        sums.getChildren().clear();
    }
}
