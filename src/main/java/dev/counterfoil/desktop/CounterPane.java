package dev.counterfoil.desktop;

import dev.counterfoil.desktop.counters.CounterTexts;
import dev.counterfoil.desktop.frame.Desk;
import dev.counterfoil.desktop.frame.Messages;
import dev.counterfoil.desktop.frame.Ui;
import dev.counterfoil.desktop.history.HistoryTab;
import dev.counterfoil.desktop.issue.IssueCard;
import dev.counterfoil.desktop.issue.Issuing;
import dev.counterfoil.desktop.verify.Verifier;
import dev.counterfoil.model.Role;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The selected counter: its name and warnings, the card that issues, and the tabs beneath. */
final class CounterPane extends VBox {
    private static final Messages TEXT = Messages.of(CounterPane.class);

    private final Desk desk;
    private final IssueCard card;

    private final TabPane tabs = Ui.named("tabs", Ui.grow(new TabPane()));
    private @Nullable HistoryTab history;

    CounterPane(Desk desk, Issuing issuing, Verifier verifier) {
        this.desk = desk;
        card = Ui.showWhen(
                new IssueCard(desk, issuing, false),
                desk.when(() -> desk.may(Role.CLERK)
                        && desk.findCounter()
                                .filter(counter -> !counter.settings().archived())
                                .isPresent()));

        Label name = Ui.named("counter-name", Ui.label("", "heading"));
        Label rules = Ui.named("counter-rules", Ui.label("", "muted"));
        Ui.tooltip(name, name::getText);
        Ui.tooltip(rules, rules::getText);
        desk.follow(this, counter -> {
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
                                desk.button("edit"),
                                desk.button("reset")),
                        new Warnings(desk, verifier),
                        card);
        desk.background().afterPaint(this::history);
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
            HistoryTab built = new HistoryTab(desk);
            history = built;
            addTab(new Parts.Page("history-tab", TEXT.get("tab.history"), same -> built));
            Parts.tabs().forEach(this::addTab);
            getChildren().add(tabs);
            tabs.applyCss();
        }
        return history;
    }

    /** A tab's content is in the scene only while the tab is selected, so that hidden tabs read nothing. */
    private void addTab(Parts.Page page) {
        Tab tab = new Tab(page.title());
        tab.setId(page.id());
        tab.selectedProperty().addListener((selected, before, now) -> {
            if (tab.getUserData() == null) {
                tab.setUserData(page.content().apply(desk));
            }
            tab.setContent(now ? (Node) tab.getUserData() : null);
        });
        tabs.getTabs().add(tab);
    }
}
