package dev.counterfoil.desktop;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.backup.BackupStatus;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.desktop.counters.CounterList;
import dev.counterfoil.desktop.counters.CounterMenu;
import dev.counterfoil.desktop.counters.CounterTexts;
import dev.counterfoil.desktop.files.ImportForm;
import dev.counterfoil.desktop.help.HelpPage;
import dev.counterfoil.desktop.inspect.Overview;
import dev.counterfoil.desktop.issue.IssueDesk;
import dev.counterfoil.desktop.issue.MiniPane;
import dev.counterfoil.desktop.issue.Unsent;
import dev.counterfoil.desktop.recovery.HoldStrip;
import dev.counterfoil.desktop.recovery.VerifyStatus;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Role;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The screen of an open book: the selected counter and, if they are many, the others on its left. */
final class BookScreen {
    private static final ScreenTexts TEXT = ScreenTexts.of("main");

    private final BookSession session;
    private final WindowPlacement placement;
    private final IssueDesk desk;
    private final VerifyStatus verifyStatus;
    private final BorderPane root = new BorderPane();
    private final CounterList list;

    /** Whether the user is in the list of counters, which then stays also where they are few. */
    private final BooleanProperty choosing = new SimpleBooleanProperty();

    private final Overview overview;

    private @Nullable CounterPane counterPane;

    BookScreen(BookSession session, WindowPlacement placement) {
        this.session = session;
        this.placement = placement;
        desk = new IssueDesk(session);
        verifyStatus =
                new VerifyStatus(session, entry -> counterPane().showHistory().jumpTo(entry));
        overview = new Overview(session, () -> counterPane().showPeriods());
        list = new CounterList(session, () -> counterPane().focusIssue());
    }

    BookSession session() {
        return session;
    }

    Overview overview() {
        return overview;
    }

    VerifyStatus verifyStatus() {
        return verifyStatus;
    }

    void show() {
        session.offer(Actions.all(this));
        Button create = session.button("new-counter");
        create.setMaxWidth(Double.MAX_VALUE);
        VBox sidebar = Ui.styled(new VBox(overview.entry(), Ui.grow(new Pane()), create), "sidebar");
        sidebar.setMinHeight(0);
        sidebar.prefWidthProperty()
                .bind(Bindings.min(320, Bindings.max(220, root.widthProperty().multiply(0.2))));
        HBox status = Ui.styled(new HBox(verifyStatus.status(), Ui.spacer()), "status-line");

        root.setTop(new VBox(
                new TopBar(session),
                BookBanners.of(session),
                session.lostAnswers().strips()));
        // The admin's table has the whole width, and so have the numbers of one of a few counters.
        root.setLeft(Ui.showWhen(
                sidebar,
                session.detailProperty()
                        .isNull()
                        .and(session.when(() -> session.findCounter().isEmpty()
                                || session.counters().size() > CounterMenu.FEW))
                        .or(choosing)));
        Ui.whileShown(
                root,
                () -> choosing.set(list.hasFocus()),
                session.window().stage().getScene().focusOwnerProperty());
        Label rules = Ui.named("counter-rules", Ui.label("", "muted"));
        rules.textProperty().bind(session.counterProperty().map(counter -> CounterTexts.rules(counter.settings())));
        status.getChildren()
                .addAll(
                        Ui.showWhen(rules, root.widthProperty().greaterThan(1_100)),
                        Ui.spacer(),
                        Ui.showWhen(
                                new HBox(overview.entry()),
                                sidebar.visibleProperty().not()));
        root.setBottom(Ui.showWhen(
                status, session.when(() -> session.database().status().isReadable())));
        root.setMinSize(0, 0);
        // Known before the first layout, which would otherwise have everything styled twice.
        fitHeight(session.window().stage().getScene().getHeight());
        root.heightProperty().addListener((height, before, after) -> fitHeight(after.doubleValue()));
        root.addEventFilter(KeyEvent.KEY_PRESSED, this::shortcut);
        acceptDroppedFiles();
        session.counterProperty().addListener((property, before, after) -> fillCentre());
        session.detailProperty().addListener((property, before, after) -> fillCentre());
        session.databaseProperty().addListener((property, before, after) -> fillCentre());
        if (overview.comesFirst()) {
            overview.show();
        }
        showMain();
        fillCentre();
        session.lostAnswers().review();
        // The first number needs none of these.
        session.background().afterPaint(() -> {
            sidebar.getChildren().set(1, Ui.grow(list));

            status.getChildren().add(BackupStatus.of(session));
            verifyStatus.verifyQuietly();
            overview.watch();
        });
    }

    private void fitHeight(double height) {
        Ui.mark(root, "short", height < 820);
    }

    CounterPane counterPane() {
        if (counterPane == null) {
            counterPane = new CounterPane(session, desk, verifyStatus);
        }
        return counterPane;
    }

    HelpPage helpPage() {
        if (HoldStrip.countHeld(session) > 0 && !overview.isShown()) {
            return HelpPage.HOLD;
        }
        if (session.findCounter().isPresent()) {
            return counterPane().helpPage();
        }
        return overview.isShown() ? HelpPage.OVERVIEW : HelpPage.COUNTERS;
    }

    Optional<Unsent> findUnsent() {
        return session.findCounter().flatMap(counter -> counterPane().card().findUnsent());
    }

    /** Goes on where the screen that this one replaces stood. */
    void goOnWith(Unsent typed) {
        session.select(typed.counter());
        if (session.findCounter().isPresent()) {
            counterPane().card().fill(typed);
        }
    }

    void findCounter() {
        choosing.set(true);
        list.focusSearch();
    }

    void showMini() {
        placement.shrink();
        MiniPane mini = new MiniPane(session, desk, () -> {
            placement.restore();
            showMain();
            counterPane().focusIssue();
        });
        mini.extraHeight().addListener((height, before, now) -> placement.heightenSmall(now.doubleValue()));
        session.window().show(mini);
        session.window().afterSheets(mini::focusReference);
        mini.focusReference();
    }

    void quit() {
        Stage stage = session.window().stage();
        stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
    }

    private void showMain() {
        session.window().show(root);
        session.window().afterSheets(() -> {
            if (session.findCounter().isPresent() && session.may(Role.CLERK)) {
                counterPane().focusIssue();
            }
        });
    }

    private void fillCentre() {
        Node detail = session.detailProperty().get();
        if (session.findCounter().isEmpty()) {
            root.setCenter(detail != null ? detail : emptyState());
        } else if (!counterPane().equals(root.getCenter())) {
            root.setCenter(counterPane());
            if (!list.isFocusWithin()) {
                counterPane().focusIssue();
            }
        }
    }

    private Node emptyState() {
        if (!session.counters().isEmpty()) {
            return Ui.empty(Feather.HASH, TEXT.get("choose.title"), TEXT.get("choose.text"));
        }
        if (session.database().status() == Database.Status.NO_ACCESS) {
            return Ui.named(
                    "no-access",
                    Ui.empty(Feather.LOCK, TEXT.get("no-access.title"), ScreenTexts.say(Message.of("book.no-access"))));
        }
        boolean setUp = session.database().status() != Database.Status.NOT_SET_UP;
        String state = setUp ? "empty" : "not-set-up";
        Button[] buttons = (setUp ? List.of("new-counter", "import") : List.of("set-up"))
                .stream().map(session::button).toArray(Button[]::new);
        buttons[0].getStyleClass().add(Styles.ACCENT);
        return Ui.named(
                state,
                Ui.empty(
                        setUp ? Feather.HASH : Feather.DATABASE,
                        TEXT.get(state + ".title"),
                        TEXT.get(state + (session.may(Role.ADMIN) ? ".admin" : ".other")),
                        buttons));
    }

    /** Text fields and tables keep some keys for themselves, so shortcuts are taken before they get there. */
    private void shortcut(KeyEvent pressed) {
        if (pressed.getCode().isModifierKey()) {
            return;
        }
        // In a field the keys for undoing are the field's own, but for straight after a form has changed values.
        boolean justChanged = session.justChanged().getAndSet(false);
        if (pressed.getCode() == KeyCode.Z && pressed.getTarget() instanceof TextInputControl && !justChanged) {
            return;
        }
        session.actions().stream()
                .filter(action -> action.matches(pressed))
                .findFirst()
                .ifPresent(action -> {
                    pressed.consume();
                    action.run(session);
                });
    }

    private void acceptDroppedFiles() {
        root.setOnDragOver(drag -> {
            if (drag.getDragboard().hasFiles()) {
                drag.acceptTransferModes(TransferMode.COPY);
            }
        });
        root.setOnDragDropped(drop -> {
            drop.getDragboard().getFiles().stream()
                    .findFirst()
                    .ifPresent(file -> ImportForm.show(session, file.toPath()));
            drop.setDropCompleted(true);
        });
    }
}
