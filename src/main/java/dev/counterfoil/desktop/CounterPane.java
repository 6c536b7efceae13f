package dev.counterfoil.desktop;

import dev.counterfoil.desktop.activity.ActivityTab;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.ScreenTexts;
import dev.counterfoil.desktop.common.Ui;
import dev.counterfoil.desktop.counters.CounterTexts;
import dev.counterfoil.desktop.history.HistoryTab;
import dev.counterfoil.desktop.issue.IssueCard;
import dev.counterfoil.desktop.issue.IssueController;
import dev.counterfoil.desktop.periods.PeriodsTab;
import dev.counterfoil.desktop.verify.VerifyStatus;
import dev.counterfoil.model.Role;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The selected counter: its name and warnings, the card that issues, and the tabs beneath. */
final class CounterPane extends VBox {
    private static final ScreenTexts TEXT = ScreenTexts.of(CounterPane.class);

    private final BookSession session;
    private final IssueCard card;

    private final TabPane tabs = Ui.named("tabs", Ui.grow(new TabPane()));
    private @Nullable HistoryTab history;

    CounterPane(BookSession session, IssueController issuing, VerifyStatus verifyStatus) {
        this.session = session;
        card = Ui.showWhen(
                new IssueCard(session, issuing, false),
                session.when(() -> session.may(Role.CLERK)
                        && session.findCounter()
                                .filter(counter -> !counter.settings().archived())
                                .isPresent()));

        Label name = Ui.named("counter-name", Ui.label("", "heading"));
        Label rules = Ui.named("counter-rules", Ui.label("", "muted"));
        Ui.tooltip(name, name::getText);
        Ui.tooltip(rules, rules::getText);
        session.follow(this, counter -> {
            name.setText(counter.name());
            rules.setText(CounterTexts.rules(counter.settings()));
        });
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.setAccessibleText(TEXT.get("tabs"));
        tabs.setMinHeight(0);

        getStyleClass().add("counter-pane");
        setMinSize(0, 0);
        getChildren()
                .addAll(
                        Ui.row(
                                Ui.styled(new VBox(name, rules), "counter-title"),
                                Ui.spacer(),
                                session.button("edit"),
                                session.button("reset")),
                        new CounterWarnings(session, verifyStatus),
                        card);
        session.background().afterPaint(this::history);
    }

    void focusIssue() {
        if (card.isVisible()) {
            card.focusReference();
        } else {
            history().focusSearch();
        }
    }

    HistoryTab showHistory() {
        tabs.getSelectionModel().selectFirst();
        return history();
    }

    void nextTab() {
        history();
        tabs.getSelectionModel()
                .select((tabs.getSelectionModel().getSelectedIndex() + 1)
                        % tabs.getTabs().size());
        tabs.requestFocus();
    }

    /** Builds the tabs when they are first needed, since the card is ready sooner without them. */
    private HistoryTab history() {
        if (history == null) {
            HistoryTab built = new HistoryTab(session);
            history = built;
            addTab("history", same -> built);
            addTab("periods", PeriodsTab::new);
            addTab("activity", ActivityTab::new);
            getChildren().add(tabs);
            tabs.applyCss();
        }
        return history;
    }

    /** A tab's content is in the scene only while the tab is selected, so that hidden tabs read nothing. */
    private void addTab(String id, Function<BookSession, Node> content) {
        Tab tab = new Tab(TEXT.get("tab." + id));
        tab.setId(id + "-tab");
        tab.selectedProperty().addListener((selected, before, now) -> {
            if (tab.getUserData() == null) {
                tab.setUserData(content.apply(session));
            }
            tab.setContent(now ? (Node) tab.getUserData() : null);
        });
        tabs.getTabs().add(tab);
    }
}
