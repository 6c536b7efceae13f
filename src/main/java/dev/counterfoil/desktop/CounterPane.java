package dev.counterfoil.desktop;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.TextWidths;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.desktop.help.HelpPage;
import dev.counterfoil.desktop.history.HistoryTab;
import dev.counterfoil.desktop.issue.IssueCard;
import dev.counterfoil.desktop.issue.IssueDesk;
import dev.counterfoil.desktop.numbers.NumbersTab;
import dev.counterfoil.desktop.periods.PeriodsTab;
import dev.counterfoil.desktop.recovery.VerifyStatus;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.View;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Role;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The selected counter: its warnings, the card that issues, and the tabs beneath. */
final class CounterPane extends VBox {
    private static final ScreenTexts TEXT = ScreenTexts.of("main");

    private static final double ROOM_FOR_TOOLS = 620;

    private final BookSession session;
    private final IssueCard card;

    private final TabPane tabs = Ui.named("tabs", Ui.grow(new TabPane()));
    private @Nullable NumbersTab numbers;

    /** The counter and the views that have their tabs. */
    private List<?> tabbed = List.of();

    CounterPane(BookSession session, IssueDesk desk, VerifyStatus verifyStatus) {
        this.session = session;
        card = Ui.showWhen(
                new IssueCard(session, desk, false),
                session.when(() -> session.may(Role.CLERK)
                        && session.database().status() != Database.Status.TRIAL
                        && session.findCounter()
                                .filter(counter -> !counter.settings().archived())
                                .isPresent()));

        session.follow(this, counter -> showViews());
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.setAccessibleText(TEXT.get("tabs"));
        tabs.setMinHeight(0);

        getStyleClass().add("counter-pane");
        setMinSize(0, 0);
        getChildren().addAll(new CounterWarnings(session, verifyStatus), card);

        session.background().afterPaint(this::numbers);
    }

    IssueCard card() {
        return card;
    }

    void focusIssue() {
        if (card.isVisible()) {
            card.focusReference();
        } else {
            focusSearch();
        }
    }

    NumbersTab showNumbers() {
        NumbersTab list = numbers();
        if (!isListShown()) {
            tabs.getSelectionModel().selectFirst();
        }
        return list;
    }

    HistoryTab showHistory() {
        numbers();
        tabs.getSelectionModel().select(tabs.getTabs().size() - 2);
        return (HistoryTab) tabs.getSelectionModel().getSelectedItem().getContent();
    }

    void showPeriods() {
        numbers();
        tabs.getSelectionModel().selectLast();
    }

    /** Searches the history while that is shown, and otherwise the numbers. */
    void focusSearch() {
        if (tabs.getSelectionModel().getSelectedIndex() == tabs.getTabs().size() - 2) {
            showHistory().focusSearch();
        } else {
            showNumbers().focusSearch();
        }
    }

    HelpPage helpPage() {
        Node shown = tabs.getTabs().isEmpty()
                ? null
                : tabs.getSelectionModel().getSelectedItem().getContent();
        if (shown instanceof HistoryTab) {
            return HelpPage.AUDIT;
        }
        if (shown instanceof PeriodsTab) {
            return HelpPage.PERIODS;
        }
        boolean inList = getScene() != null && getScene().getFocusOwner() instanceof TableView;
        return card.isVisible() && !inList ? HelpPage.ISSUE : HelpPage.NUMBERS;
    }

    void nextTab() {
        numbers();
        tabs.getSelectionModel()
                .select((tabs.getSelectionModel().getSelectedIndex() + 1)
                        % tabs.getTabs().size());
        tabs.requestFocus();
    }

    /** Builds the tabs when they are first needed, since the card is ready sooner without them. */
    private NumbersTab numbers() {
        if (numbers == null) {
            NumbersTab built = new NumbersTab(session);
            numbers = built;
            tabs.getTabs().addAll(listTab(null), tab("history", HistoryTab::new), tab("periods", PeriodsTab::new));
            showViews();
            getChildren().add(withTools(built));
            tabs.applyCss();
        }
        return numbers;
    }

    /** The list's tools stand beside the tabs' headings, which saves a row; only a narrow window has them beneath. */
    private StackPane withTools(NumbersTab list) {
        Region tools = list.tools();
        StackPane both = Ui.grow(new StackPane(tabs));
        both.setMinSize(0, 0);
        StackPane.setAlignment(tools, Pos.TOP_RIGHT);
        tools.setMaxHeight(USE_PREF_SIZE);
        tools.setViewOrder(-1);
        Ui.showWhen(
                tools,
                Bindings.createBooleanBinding(
                        this::isListShown, tabs.getSelectionModel().selectedIndexProperty(), tabs.getTabs()));
        Runnable place = () -> {
            double headings = tabs.getTabs().stream()
                    .mapToDouble(tab -> TextWidths.ofCell(Stream.of(tab.getText())) + 10)
                    .sum();
            double room = getWidth() - getInsets().getLeft() - getInsets().getRight() - headings;
            boolean beside = room >= ROOM_FOR_TOOLS;
            tools.setMaxWidth(beside ? Math.min(room, 760) : Double.MAX_VALUE);
            Pane parent = beside ? both : list;
            if (!parent.equals(tools.getParent())) {
                parent.getChildren().add(0, tools);
            }
        };
        widthProperty().addListener((width, before, now) -> place.run());
        tabs.getTabs().addListener((InvalidationListener) changed -> place.run());
        place.run();
        return both;
    }

    /** A tab's content is in the scene only while the tab is selected, so that hidden tabs read nothing. */
    private Tab tab(String id, Function<BookSession, Node> content) {
        Tab tab = new Tab(TEXT.get("tab." + id));
        tab.setId(id + "-tab");
        tab.selectedProperty().addListener((selected, before, now) -> {
            if (tab.getUserData() == null) {
                tab.setUserData(content.apply(session));
            }
            tab.setContent(now ? (Node) tab.getUserData() : null);
        });
        return tab;
    }

    /** The one list is the content of the first tab, and of that of each view. */
    private Tab listTab(@Nullable View view) {
        NumbersTab list = requireNonNull(numbers);
        Tab tab = tab("numbers", same -> list);
        if (view != null) {
            tab.setText(view.name());
            tab.setId("view-tab-" + (session.counter().settings().views().indexOf(view) + 1));
        }
        tab.selectedProperty().addListener((selected, before, now) -> {
            if (now) {
                list.showView(view);
            }
        });
        return tab;
    }

    private boolean isListShown() {
        return tabs.getSelectionModel().getSelectedIndex() < tabs.getTabs().size() - 2;
    }

    /** Gives each view a tab. One that is open stays so, unless it is gone or another counter's. */
    private void showViews() {
        Counter counter = session.findCounter().orElse(null);
        if (numbers == null
                || counter == null
                || tabbed.equals(List.of(counter.name(), counter.settings().views()))) {
            return;
        }
        String open = tabbed.contains(counter.name())
                ? tabs.getSelectionModel().getSelectedItem().getText()
                : "";
        tabbed = List.of(counter.name(), counter.settings().views());
        boolean inList = isListShown();
        if (inList) {
            tabs.getSelectionModel().selectFirst();
        }
        List<Tab> views = counter.settings().views().stream().map(this::listTab).toList();
        tabs.getTabs().remove(1, tabs.getTabs().size() - 2);
        tabs.getTabs().addAll(1, views);
        views.stream().filter(tab -> inList && tab.getText().equals(open)).forEach(tabs.getSelectionModel()::select);
    }
}
